import type { Role } from './roles';

const at = (line: number, column: number): string => `Line ${line}, column ${column}`;

/** What a formula may use, besides dx and dy. */
export const FORMULA_WORDS = 'x, y, + - * / % ^, abs, min, max, sqrt, pow, hypot';

const ROLE_NAMES: Partial<Record<Role, string>> = {
  floor: 'floor',
  wall: 'a wall',
  door: 'a door',
  water: 'water',
  trap: 'a trap',
  start: 'the start',
  goal: 'the goal',
};
const nameOf = (role: Role): string => ROLE_NAMES[role] ?? `ground of cost ${role}`;

/** What the engine says when it refuses something. web/messages holds the translations. */
export const engineMessages = {
  notOneOf: (name: string, choices: string, given: string) => `${name} must be one of ${choices}, not ${given}.`,
  notInRange: (name: string, min: number, max: number, given: string) =>
    `${name} must be a number from ${min} to ${max}, not ${given}.`,
  notWholeInRange: (name: string, min: number, max: number, given: string) =>
    `${name} must be a whole number from ${min} to ${max}, not ${given}.`,
  wrongType: (name: string, type: string, given: string) => `${name} must be ${type}, not ${given}.`,
  outsideGrid: (name: string, x: number, y: number, width: number, height: number) =>
    `${name} (${x}, ${y}) is outside the ${width} × ${height} grid.`,
  badCost: (x: number, y: number, max: number, width: number, height: number, given: string) =>
    `The cell at (${x}, ${y}) cannot cost ${given}. On a ${width} × ${height} grid a cost is a number from 0 to ${max}.`,
  noCost: (x: number, y: number) => `The cell at (${x}, ${y}) is written "$", but its cost is not given.`,
  unknownOption: (name: string, known: string) => `Unknown option ${name}. The options are ${known}.`,
  disposed: () => 'This grid has been disposed.',
  outOfMemory: () => 'Out of memory: use a smaller map, or dispose of the grids that are no longer needed.',
  searchEnded: () => 'This search was cancelled, or its space was changed or disposed.',
  traceTooLong: () => 'This search is too long to record. Try a smaller map or another heuristic.',
  'jumps-need-uniform-tiles': 'Jump point search needs tiles that all cost the same to promise a cheapest path.',
  'jumps-need-other-diagonal':
    'Jump point search needs a diagonal cost above 1 and below 2 to promise a cheapest path.',
  'jumps-need-grid': 'Jump point search needs a grid.',
  'jumps-need-default-rules':
    'Jump point search needs one goal, states that are only cells, a closed list, and the default ties, neighbours, goal test and limit.',
  'two-way-needs-default-rules': 'Bidirectional search needs a closed list and the default goal test.',
  'two-way-needs-way-back': 'Bidirectional search needs a graph, or a grid on which a state is only a cell.',
  'any-angle-needs-uniform-grid': 'Theta* needs a grid of tiles that all cost the same.',
  'any-angle-needs-default-rules':
    'Theta* needs one goal, diagonals of √2, no formula, states that are only cells, a closed list, and the default ties, neighbours, goal test and limit.',

  tooManyVisits: (most: number, goals: number) => `A search can visit at most ${most} goals, and this has ${goals}.`,
  tooManyStates: (layers: number, cells: number, most: number) =>
    `${layers.toLocaleString('en')} layers of ${cells.toLocaleString('en')} cells are too many states: the limit is ${most.toLocaleString('en')}. Use a smaller map, or fewer goals or breaks.`,
  badTiles: (name: string, last: number, missing: number, stray: string) =>
    `${name} must have each tile from 0 to ${last} once, but has ${stray} in place of ${missing}.`,
  statesDisposed: () => 'This puzzle or problem has been disposed.',

  graphDisposed: () => 'This graph has been disposed.',
  unknownNode: (name: string, given: string) => `${name}: the graph has no node ${given}.`,
  noPosition: (name: string) => `The straight line needs every node's position, and ${name} has none.`,
  secondNode: (name: string) => `There is a node called ${name} already.`,
  badName: (name: string, given: string) => `${name}: a node's name is one line of text, not ${given}.`,
  graphLine: (line: number, reason: string) => `Line ${line}: ${reason}`,
  graphSyntax: (found: string) =>
    `${found ? `did not expect ${found}` : 'something is missing'}. Write A -- B 2, A -> B 2, h(A) = 3, start A or goal B, and quote a name with spaces.`,
  graphNumber: (min: number, max: number, given: string) => `expected a number from ${min} to ${max}, not ${given}.`,
  graphUnknownNode: (name: string) => `no edge or "node" line names ${name}.`,
  graphSecondStart: () => 'a second start. A graph has only one.',

  textTooLarge: () => 'This is too large: the limit is 64 MB.',
  emptyMap: () => 'The map is empty.',
  unknownSymbol: (line: number, column: number, symbol: string) => `${at(line, column)}: unknown symbol ${symbol}.`,
  ragged: (line: number, column: number, found: number, expected: number) =>
    `${at(line, column)}: this row has ${found} cells, but the map is ${expected} wide.`,
  rowCount: (found: number, expected: number) => `The header says ${expected} rows, but the map has ${found}.`,
  unclosedBracket: () => 'The array is cut off: a closing bracket is missing.',
  noMap: (line: number, column: number) =>
    `${at(line, column)}: this is not a map, and no map follows. A map is rows of cells, such as "S.#" or "0 1 0".`,
  longCell: (line: number, column: number) => `${at(line, column)}: a cell holds one symbol, number or short word.`,
  manySymbols: (line: number, column: number) =>
    `${at(line, column)}: a map has at most 64 different symbols, besides costs.`,
  wordsInside: (line: number) => `Line ${line}: words stand between two rows of the map.`,
  tooLarge: (line: number) => `Line ${line}: the map is too large. A side is at most 4096 cells.`,
  badHeader: (line: number) => `Line ${line}: the header needs a width and a height from 1 to 4096, then the map.`,
  badTileLine: (line: number) =>
    `Line ${line}: expected 12 numbers for a new tile inside the map, ending in a state from 0 to 4.`,
  tileCount: (found: number, expected: number) => `TileSize calls for ${expected} tiles, but there are ${found}.`,
  noSuchTable: (count: number) => `table must be from 0 to ${count - 1}: the text has no more maps.`,
  manyMarkers: (line: number, column: number, symbol: string, isStart: boolean, count: number) =>
    `${at(line, column)}: a second ${isStart ? 'start' : 'goal'} (${symbol}), of ${count} in all. ${isStart ? 'A map has only one.' : 'Keep one here, and add the others to the map afterwards.'}`,
  markerOutside: (x: number, y: number, width: number, height: number) =>
    `The text puts a start or goal at x ${x}, y ${y}, outside the ${width} × ${height} map.`,
  costTooHigh: (line: number, column: number, max: number, width: number, height: number) =>
    `${at(line, column)}: this cost is too high. On a ${width} × ${height} map a cell costs at most ${max}.`,

  namesNodes: (line: number) =>
    `Line ${line}: the rows and columns have the same names, as the nodes of a graph do. Is this table a map?`,
  whichTable: (count: number, line: number) => `This text has ${count} maps. Is it the one at line ${line}?`,
  whichEdges: (width: number, height: number) =>
    `The text does not show for sure where its rows begin and end. Is the map ${width} wide and ${height} high?`,
  whichWalls: (symbol: string) => `The text does not make clear which symbol is the wall. Is it ${symbol}?`,
  whichCost: (line: number, column: number, number: string, role: Role) =>
    `${at(line, column)}: ${number} may be a cost, or stand for a wall. Is it ${nameOf(role)}?`,
  whichRole: (line: number, column: number, symbol: string, role: Role) =>
    `${at(line, column)}: unknown symbol ${symbol}. Is it ${nameOf(role)}?`,
  emptyField: (line: number, column: number) => `${at(line, column)}: this cell is empty. Is it floor?`,
  whichMarker: (line: number, column: number, symbol: string, role: Role) =>
    `${at(line, column)}: ${symbol} stands only once. Is it ${nameOf(role)}?`,
  whichGoal: (line: number, column: number, symbol: string, count: number) =>
    `${at(line, column)}: ${symbol} stands ${count} times. Is this one the goal?`,
  whichNumbers: () => 'The table has only two numbers, which may be a wall and a floor. Are they costs?',
  unplacedMarker: (line: number, isStart: boolean) =>
    `Line ${line} seems to give the ${isStart ? 'start' : 'goal'}, but no cell of the map could be read from it.`,
  unusedData: (line: number) => `The data at line ${line} is not part of the map, and was not used.`,
  whichCells: (isXFirst: boolean) =>
    `It is not clear which cells the text means by its start and goal. Are they ${isXFirst ? 'x and y' : 'row and column'}?`,

  codeLinesSyntax: (given: string) => `code-lines is written like "take: 8; skip: 13, 16-17", not ${given}.`,
  badLines: (role: string, max: number, given: string) =>
    `code-lines: ${role} needs lines from 1 to ${max}, such as 8 or 3-5, not ${given}.`,

  boardShape: (given: string) =>
    `A puzzle has 2 to 4 rows of 2 to 4 tiles, like "8 6 7 / 2 5 4 / 3 0 1", not ${given}.`,
  boardRow: (row: number, found: number, expected: number) =>
    `The rows of the puzzle must match, but row 1 has ${expected} and row ${row} has ${found}.`,
  boardTile: (given: string, last: number) => `${given} is no tile. They are 1 to ${last}, with 0 or _ for the blank.`,
  boardLacks: (tile: number, last: number) =>
    `The puzzle has no ${tile ? `tile ${tile}` : 'blank'}. It needs 1 to ${last} once each, and 0 or _ for the blank.`,
  boardOfOtherSize: (name: string, width: number, height: number, given: string) =>
    `${name} must be ${width} wide and ${height} high like the puzzle, not ${given}.`,
  problemIsCode: () =>
    'A problem is code. Set it as the element’s problem property: no attribute, link or file holds one.',
  problemThrew: (name: string, reason: string) => `The problem's ${name} function failed: ${reason}`,

  formulaTooLong: (limit: number) => `A formula has at most ${limit} characters.`,
  formulaTooDeep: (limit: number) => `A formula nests at most ${limit} brackets deep.`,
  formulaSyntax: (column: number) => `The formula has a mistake at character ${column}.`,
  formulaUnknown: (word: string, column: number) =>
    `The formula cannot use ${word} (character ${column}). It knows dx, dy, ${FORMULA_WORDS}.`,
  formulaArguments: (name: string, isSingle: boolean) =>
    `${name} takes ${isSingle ? 'one value' : 'two or more values'}.`,
  formulaPower: () => 'An exponent is 0.5 or a whole number from 0 to 9.',
  formulaValue: (x: number, y: number) =>
    `At (${x}, ${y}) the formula is negative, not a finite number, or over 100,000,000.`,
};

export type EngineMessages = typeof engineMessages;
