// What the page says when it checks an answer.
import { translated } from '../shell/language';
import type { Interpretation } from './parsing/interpretation';

const EN_FORMS = {
  xy: '(x, y)',
  'row-column': '(row, column)',
  moves: 'moves',
  names: 'names of nodes',
  drawing: 'a path drawn on the map',
  'no-path': '“no path”',
};

const en = {
  title: 'Check my answer',
  intro: 'Your answer is checked on this map, under its settings.',
  kind: 'Kind of answer',
  kinds: { path: 'Path', order: 'Order of expansion' },
  field: 'Your answer',
  placeholder: (sample: string) => `Paste what your program printed, such as ${sample}`,
  click: 'Click it out on the board',
  clickHelp:
    'Click each node in turn, and the last one again to take it back. Keys on the board: arrows, Enter, Backspace.',
  clear: 'Clear',
  axes: 'Read pairs as',
  axesNames: {
    auto: 'Whichever fits',
    xy: EN_FORMS.xy,
    'row-column': EN_FORMS['row-column'],
    'xy-up': '(x, y), y pointing up',
  },
  readAs: ({ form, isYUp, countsFromOne, isReversed, addsStart }: Interpretation) =>
    `Read as ${[EN_FORMS[form], isYUp && 'y pointing up', countsFromOne && 'counting from 1', isReversed && 'backwards', addsStart && 'with the start added'].filter(Boolean).join(', ')}.${form === 'row-column' || isYUp || countsFromOne ? ' Cells are named here as on the board: (x, y), from 0 at the top left.' : ''}`,
  howRead: 'How your text is read',
  list: 'The answer in your text',
  pick: 'Pick one',
  line: (line: number, excerpt: string) => `Line ${line}: ${excerpt}`,
  noPath: 'There is no path',
  cost: (text: string) => `Check “${text}” as the path’s cost`,
  doubts: {
    list: 'Which list is your answer? This text has several, and only some are right.',
    axes: 'Which way do your axes run? The path is right one way, and costlier another.',
  },
  ifOnLine: (line: number) => `If it is the one on line ${line}:`,
  asRead: 'As it is read below:',
  atWork: 'Checking…',
  show: 'Show the place on the board',
  noOrder: (algorithm: string) =>
    `${algorithm} has no one order of expansion: programs differ in more than ties. Its path can be checked.`,
  unreadable: {
    'too-long': (_: string) => 'This is too long: the limit is 4 million characters.',
    nothing: (_: string) => 'Nothing in this text looks like an answer on this map, so it was not judged.',
    'unknown-node': (text: string) => `This graph has no node “${text}”.`,
  },
  path: {
    cheapest: 'Right: a cheapest path.',
    cheapestDetail: (cost: string) => `It costs ${cost}. Any path of that cost is as right.`,
    costlier: (extra: string) => `Costlier by ${extra}.`,
    costs: (cost: string, best: string) => `It costs ${cost}, and the cheapest costs ${best}.`,
    leaves: (move: number, from: string, to: string, better: string) =>
      `It goes wrong at move ${move}, from ${from} to ${to}. A cheapest path ${better ? `goes on to ${better}` : 'ends there'}.`,
    rightlyNone: 'Right: there is no path.',
    thereIsOne: 'There is a path.',
    cheapestCosts: (best: string) => `The cheapest costs ${best}.`,
    wrongCost: (printed: string) => `But the printed cost, ${printed}, is not this path’s.`,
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
    byRule: (rule: string) => `It keeps to the rule for ties: ${rule}.`,
    rightOtherwise: 'Right, with another heuristic.',
    heuristic: (name: string, isZero: boolean) =>
      `The board’s does not give this order, but ${isZero ? 'h\u00a0=\u00a00 does. If your program has a heuristic, it is not being used' : `${name} does`}.`,
    adopt: 'Use that heuristic here',
    lostTie: (node: string, first: string, rule: string) =>
      `${node} ties with ${first}, which goes first by the rule for ties: ${rule}.`,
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
    one: 'This mistake could explain it, though one answer is weak evidence:',
    several: 'Several mistakes could each explain it, and one answer cannot tell them apart:',
    pair: 'No one mistake gives this, but these two together could explain it:',
    pairs: (count: number, shown: number) =>
      `No one mistake gives this, but ${count} pairs of them could explain it${shown < count ? `. Here are ${shown}` : ''}:`,
  },
  test: 'Test my code',
  afterRight: 'One map cannot show that a program is right.',
  afterWrong: 'A few maps chosen to expose mistakes tell more.',
  share: 'Share this result',
};

const KO_FORMS = {
  xy: '(x, y) 좌표',
  'row-column': '(행, 열) 좌표',
  moves: '이동 방향',
  names: '노드 이름',
  drawing: '지도에 그린 경로',
  'no-path': '“경로 없음”',
};

// No particle that depends on a last sound follows a name or a number.
const ko: typeof en = {
  title: '내 답 채점하기',
  intro: '지금 보이는 지도와 설정을 기준으로 채점합니다.',
  kind: '답의 종류',
  kinds: { path: '경로', order: '확장 순서' },
  field: '내 답',
  placeholder: (sample) => `프로그램의 출력을 붙여 넣으세요. 예: ${sample}`,
  click: '지도에서 눌러 입력',
  clickHelp:
    '노드를 차례로 누르세요. 마지막 노드를 다시 누르면 취소됩니다. 키보드로는 지도에서 화살표 키, Enter, Backspace를 씁니다.',
  clear: '지우기',
  axes: '좌표 순서',
  axesNames: { auto: '자동', xy: '(x, y)', 'row-column': '(행, 열)', 'xy-up': '(x, y), y축이 위쪽' },
  readAs: ({ form, isYUp, countsFromOne, isReversed, addsStart }) =>
    `읽은 방식: ${[KO_FORMS[form], isYUp && 'y축이 위쪽', countsFromOne && '1부터 시작', isReversed && '역순', addsStart && '빠진 시작점 추가'].filter(Boolean).join(', ')}.${form === 'row-column' || isYUp || countsFromOne ? ' 여기서는 지도와 같이 왼쪽 위에서 0부터 세는 (x, y)로 표시합니다.' : ''}`,
  howRead: '입력한 내용을 읽는 방식',
  list: '답으로 읽은 부분',
  pick: '직접 고르기',
  line: (line, excerpt) => `${line}번째 줄: ${excerpt}`,
  noPath: '경로 없음',
  cost: (text) => `“${text}” 부분을 경로 비용으로 보고 채점`,
  doubts: {
    list: '어느 목록이 답인가요? 목록이 여러 개인데 그중 일부만 맞습니다.',
    axes: '좌표를 어떤 순서로 적었나요? 읽는 방식에 따라 정답이기도 하고 비용이 더 들기도 합니다.',
  },
  ifOnLine: (line) => `${line}번째 줄의 목록이 답이라면:`,
  asRead: '아래와 같이 읽은 결과:',
  atWork: '채점 중…',
  show: '지도에서 위치 보기',
  noOrder: (algorithm) =>
    `${algorithm}의 확장 순서는 동점 처리 말고도 구현마다 달라서 채점할 수 없습니다. 경로는 채점할 수 있습니다.`,
  unreadable: {
    'too-long': () => '너무 깁니다. 400만 자까지 읽을 수 있습니다.',
    nothing: () => '입력한 내용에서 이 지도의 답으로 보이는 부분을 찾지 못해 채점하지 않았습니다.',
    'unknown-node': (text) => `이 그래프에는 “${text}” 노드가 없습니다.`,
  },
  path: {
    cheapest: '정답입니다. 최소 비용 경로입니다.',
    cheapestDetail: (cost) => `비용은 ${cost}입니다. 비용이 같은 경로는 모두 정답입니다.`,
    costlier: (extra) => `비용이 ${extra}만큼 더 듭니다.`,
    costs: (cost, best) => `이 경로의 비용은 ${cost}, 최소 비용은 ${best}입니다.`,
    leaves: (move, from, to, better) =>
      `${move}번째 이동 ${from} → ${to}에서 어긋납니다. 최소 비용 경로는 ${better ? `${better} 쪽으로 갑니다` : `${from}에서 끝납니다`}.`,
    rightlyNone: '정답입니다. 경로가 없습니다.',
    thereIsOne: '경로가 있습니다.',
    cheapestCosts: (best) => `최소 비용은 ${best}입니다.`,
    wrongCost: (printed) => `다만 출력된 비용(${printed})은 이 경로의 비용과 다릅니다.`,
    invalid: '올바른 경로가 아닙니다.',
    soFar: '여기까지는 갈 수 있습니다.',
    stopsShort: (last) => `목표에 닿지 못하고 ${last}에서 끝납니다.`,
    notAtStart: (first, start) => `시작점은 ${start}인데 ${first}에서 출발합니다.`,
    noPath: '이 지도에는 목표까지 가는 경로가 없습니다.',
    move: (move, from, to) => `${move}번째 이동 ${from} → ${to}:`,
    faults: {
      nowhere: '지도 밖으로 나갑니다.',
      wall: '벽에 막힙니다.',
      corner: '벽 모서리를 통과하는데, 지금 규칙에서는 허용되지 않습니다.',
      diagonal: '대각선 이동인데, 지금 규칙은 4방향입니다.',
      'wrong-way': '간선의 방향이 반대입니다.',
      'not-neighbour': '두 노드는 이웃이 아닙니다.',
    },
  },
  order: {
    right: '정답입니다.',
    rightDetail: '동점을 처리하는 방법에 따라 나올 수 있는 순서입니다.',
    byRule: (rule) => `동점 규칙(${rule})에도 맞습니다.`,
    rightOtherwise: '다른 휴리스틱을 썼다면 정답입니다.',
    heuristic: (name, isZero) =>
      `지금 설정으로는 나오지 않지만, ${isZero ? 'h\u00a0=\u00a00일 때 나오는 순서입니다. 프로그램에 휴리스틱이 있다면 쓰이지 않고 있습니다' : `${name} 휴리스틱을 쓰면 나오는 순서입니다`}.`,
    adopt: '이 휴리스틱으로 바꾸기',
    lostTie: (node, first, rule) =>
      `${node} 노드와 ${first} 노드는 동점이고, 동점 규칙(${rule})에 따라 ${first} 노드가 먼저입니다.`,
    soFar: '여기까지는 맞습니다.',
    unfinished: (steps) => `다만 탐색은 ${steps}단계에서 끝나지 않습니다.`,
    wrong: (step) => `${step}단계가 맞지 않습니다.`,
    faults: {
      'not-a-node': (node) => `${node} 칸은 벽이거나 지도 밖입니다.`,
      'not-open': (node) => `${node} 노드는 열린 목록에 없습니다.`,
      closed: (node) => `${node} 노드는 이미 확장했습니다.`,
      'not-first': (node) => `${node} 노드는 아직 차례가 아닙니다.`,
      'after-end': (node) => `${node} 노드를 확장하기 전에 목표에 도달해 탐색이 끝납니다.`,
    },
    lower: (node, first, key, own, least) =>
      `${node} 노드는 ${key}\u00a0=\u00a0${own}인데, 열린 목록에 ${key}\u00a0=\u00a0${least}인 ${first} 노드가 있습니다.`,
    earlier: (node, first, isStack) =>
      `${first} 노드가 ${node} 노드보다 ${isStack ? '나중에' : '일찍'} 들어왔으므로 먼저 확장합니다.`,
    openBefore: (step) => `${step}단계 직전의 열린 목록`,
    mayBeNext: '확장 가능',
    yours: '내 답',
    more: (count) => `외 ${count}개`,
  },
  key: { yours: '내 경로', best: '최소 비용 경로', expanded: '확장한 노드', waiting: '열린 목록', fault: '어긋난 곳' },
  looking: '어떤 실수와 일치하는지 찾는 중…',
  matches: {
    none: '흔한 실수 중에는 일치하는 것이 없습니다. 지도, 이동 방향, 휴리스틱이 내 프로그램과 같은지 확인해 보세요.',
    gaveUp: '일치하는 실수를 찾지 못했지만, 탐색량이 많아 전부 확인하지는 못했습니다. 더 작은 지도에서 해 보세요.',
    rules: '실수가 없어도 나올 수 있는 경로입니다. 지금의 알고리즘과 설정은 최소 비용을 보장하지 않습니다.',
    one: '다음 실수가 원인일 수 있습니다. 다만 답 하나만으로는 단정할 수 없습니다.',
    several: '다음 실수 중 어느 하나만 해도 같은 결과가 나옵니다. 답 하나만으로는 가려낼 수 없습니다.',
    pair: '실수 하나로는 나오지 않지만, 다음 두 실수가 겹친 것이 원인일 수 있습니다.',
    pairs: (count, shown) =>
      `실수 하나로는 나오지 않지만, 두 실수가 겹친 경우 ${count}가지와 일치합니다.${shown < count ? ` 그중 ${shown}가지입니다.` : ''}`,
  },
  test: '내 코드 테스트하기',
  afterRight: '지도 하나만으로는 프로그램이 맞다고 할 수 없습니다.',
  afterWrong: '실수가 드러나도록 고른 지도 몇 개로 돌려 보면 더 확실해집니다.',
  share: '이 결과 공유하기',
};

export const t = translated({ en, ko });
