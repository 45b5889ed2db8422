// What the page says when it checks an answer.

/** How an answer was read. */
export interface ReadingFacts {
  readonly form: 'xy' | 'row-column' | 'moves' | 'names';
  readonly countsFromOne?: boolean;
  readonly isReversed?: boolean;
  readonly addsStart?: boolean;
}

const FORMS = { xy: '(x, y)', 'row-column': '(row, column)', moves: 'moves', names: 'names of nodes' };

export const checkingEn = {
  tab: 'Check',
  title: 'Check my answer',
  intro: 'Your answer is checked on this map, under its settings.',
  kind: 'Kind of answer',
  kinds: { path: 'Path', order: 'Order of expansion' },
  field: 'Your answer',
  placeholder: (isGraph: boolean, isPath: boolean) =>
    `Paste what your program printed, such as ${isGraph ? 'S -> A -> G' : `(0, 0), (1, 0)${isPath ? ' or RRDD' : ''}`}`,
  click: 'Click it out on the board',
  clickHelp:
    'Click each node in turn, and the last one again to take it back. Keys on the board: arrows, Enter, Backspace.',
  clear: 'Clear',
  axes: 'Read pairs as',
  axesNames: { auto: 'Whichever fits', xy: FORMS.xy, 'row-column': FORMS['row-column'] },
  readAs: ({ form, countsFromOne, isReversed, addsStart }: ReadingFacts) =>
    `Read as ${[FORMS[form], countsFromOne && 'counting from 1', isReversed && 'backwards', addsStart && 'with the start added'].filter(Boolean).join(', ')}.${form === 'row-column' || countsFromOne ? ' Cells are named here as on the board: (x, y), from 0.' : ''}`,
  atWork: 'Checking…',
  show: 'Show the place on the board',
  noOrder: (algorithm: string) =>
    `${algorithm} has no one order of expansion: programs differ in more than ties. Its path can be checked.`,
  unreadable: {
    'too-long': (_: string) => 'This is too long: the limit is 4 million characters or moves.',
    nothing: (_: string) => 'No nodes were found in this text.',
    'odd-numbers': (count: string) => `Each cell takes two numbers, but this has ${count} in all.`,
    'not-a-cell': (text: string) => `“${text}” is not a cell. A cell is two whole numbers.`,
    'unknown-move': (text: string) => `“${text}” is not a move. Use U, D, L, R or N, S, E, W, and NE for a diagonal.`,
    'unknown-node': (text: string) => `This graph has no node “${text}”.`,
  },
  path: {
    cheapest: 'Right: a cheapest path.',
    cheapestDetail: (cost: string) => `It costs ${cost}. Any path of that cost is as right.`,
    costlier: (extra: string) => `Costlier by ${extra}.`,
    costs: (cost: string, best: string) => `It costs ${cost}, and the cheapest costs ${best}.`,
    leaves: (move: number, from: string, to: string, better: string) =>
      `It goes wrong at move ${move}, from ${from} to ${to}. A cheapest path ${better ? `goes on to ${better}` : 'ends there'}.`,
    invalid: 'Not a valid path.',
    soFar: 'Valid so far.',
    stopsShort: (last: string) => `It ends at ${last}, which is not the goal.`,
    notAtStart: (first: string, start: string) => `It begins at ${first}, but the start is ${start}.`,
    noPath: 'On this map no path reaches the goal.',
    move: (move: number, from: string, to: string) => `Move ${move} goes from ${from} to ${to}.`,
    faults: {
      nowhere: 'That is outside the map.',
      wall: 'It runs into a wall.',
      corner: 'That cuts the corner of a wall, which these rules forbid.',
      diagonal: 'That is a diagonal, and these rules have 4 moves.',
      'wrong-way': 'That edge goes only the other way.',
      'not-neighbour': 'They are not neighbours.',
    },
  },
  order: {
    right: 'Right.',
    rightDetail: 'Some way of breaking ties gives this order.',
    soFar: 'Right so far.',
    unfinished: (steps: number) => `But the search is not over after step ${steps}.`,
    wrong: (step: number) => `Step ${step} cannot be right.`,
    faults: {
      'not-a-node': (node: string) => `${node} is a wall, or outside the map.`,
      'not-open': (node: string) => `${node} is not in the open list.`,
      closed: (node: string) => `${node} has been expanded already.`,
      'not-first': (node: string) => `${node} is not first in the open list.`,
      'after-end': (node: string) => `The search has reached the goal and stopped before ${node}.`,
    },
    lower: (node: string, first: string, key: string, own: string, least: string) =>
      `${node} has ${key}\u00a0=\u00a0${own}, but ${first} is waiting with ${key}\u00a0=\u00a0${least}.`,
    earlier: (node: string, first: string, isStack: boolean) =>
      `${first} was added ${isStack ? 'after' : 'before'} ${node}, so it goes first.`,
    openBefore: (step: number) => `The open list before step ${step}`,
    mayBeNext: 'may be next',
    yours: 'your answer',
    more: (count: number) => `and ${count} more`,
  },
  key: {
    yours: 'Your path',
    best: 'A cheapest path',
    expanded: 'Expanded',
    waiting: 'Open list',
    fault: 'Goes wrong here',
  },
  looking: 'Looking for a mistake that matches…',
  matches: {
    none: 'This matches none of the usual mistakes. Are the map, the moves and the heuristic here the same as in your program?',
    gaveUp: 'No mistake that matches was found, but this search is too large to try them all. Try a smaller map.',
    rules:
      'This needs no mistake: the chosen algorithm and settings can give this path, since they do not promise a cheapest one.',
    one: 'This matches a common mistake:',
    several: 'This matches several mistakes, each by itself. Their small maps tell them apart:',
    pair: 'No one mistake gives this, but it matches these two together:',
    pairs: (count: number, shown: number) =>
      `No one mistake gives this, but it matches ${count} pairs of them${shown < count ? `. Here are ${shown}` : ''}:`,
  },
  mistakes: {
    'stops-early': {
      name: 'Stopping when the goal is first offered',
      hint: 'A cheaper way to it may still turn up. Stop when the goal is taken from the open list.',
    },
    'never-improves': {
      name: 'Never improving an open node',
      hint: 'When a better way to a node in the open list turns up, its g and its parent must change.',
    },
    manhattan: {
      name: 'Manhattan distance with diagonals',
      hint: 'It counts a diagonal as 2, and so overestimates. Use octile distance.',
    },
    'cheap-diagonals': { name: 'Diagonals that cost 1', hint: 'Here a diagonal move costs more than a straight one.' },
    'cuts-corners': { name: 'Cutting corners', hint: 'Before a diagonal move, look at the two cells beside it.' },
    'no-g': { name: 'Leaving out g', hint: 'Sorting by h alone is greedy search. A* sorts by g + h.' },
    swapped: {
      name: 'x and y swapped',
      hint: 'x is the column and y the row, so a cell is grid[y][x]. Look at the map, the start, the goal and h.',
    },
    'never-reopens': {
      name: 'Never reopening a closed node',
      hint: 'Where h is not consistent, a cheaper way to a closed node must put it back in the open list.',
    },
    'expands-twice': {
      name: 'Expanding a node twice',
      hint: 'An old entry stays in the open list. Skip an entry whose node is closed already.',
    },
  },
  lesson: 'Lesson',
  example: 'See it on a small map',
  exampleIntro:
    'The answer below comes from a program with that mistake. Run yours on this map, and paste what it prints.',
  back: 'Back to my map and answer',
};
