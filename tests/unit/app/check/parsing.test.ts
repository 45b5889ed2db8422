import { expect, test } from 'vitest';
import { judge } from '../../../../web/app/check/judging';
import { interpretationsOf, parseAnswer, writeAnswer } from '../../../../web/app/check/parsing/answer';
import { loadEngine } from '../../../../web/engine';
import { toEnd } from '../../../../web/engine/search/answer-check';
import { SpaceCache } from '../../../../web/playback/space-cache';
import { kindOf } from '../../../../web/spaces';
import { sceneWith } from '../../../../web/spaces/attributes';

const engine = await loadEngine();
const spaces = new SpaceCache(engine, kindOf);

function read(board, text, kind = 'path', axes = 'auto') {
  const scene = sceneWith(engine, board);
  const parsed = parseAnswer(text, kind, scene.graph, scene.options.moves);
  if (parsed.reason) return parsed;
  const reports = [];
  const exercise = { scene, options: scene.options, kind };
  toEnd(judge(spaces.spaceFor(scene), exercise, interpretationsOf(parsed, scene, axes), (each) => reports.push(each)));
  const { interpretation, verdict } = reports.at(-1);
  return { ...interpretation, verdict, text: writeAnswer(interpretation.places) };
}

const GRID = { map: '#S../###G' };
const PATH = '(1, 0), (2, 0), (3, 0), (3, 1)';

test.each([
  ['[(1, 0), (2, 0), (3, 0), (3, 1)]', { form: 'xy' }],
  ['[[1,0],[2,0],[3,0],[3,1]]', {}],
  ['[[1 0]\n [2 0]\n [3 0]\n [3 1]]', {}],
  ['\ufeff1 0\r\n2\t0\r\n3 0\r\n3 1\r\n', {}],
  ['1,0 -> 2,0 -> 3,0 -> 3,1', {}],
  ['1,0-2,0-3,0-3,1', {}],
  ['Steps: 1,0 2,0 3,0 3,1', {}],
  ['4\n1 0\n2 0\n3 0\n3 1', {}],
  ['$ ./astar\nMove right\nMove right\nMove down', {}],
  ['(1,0)→(2,0)→(3,0)→(3,1)', {}],
  ['（１，０）（２，０）（３，０）（３，１）', {}],
  ['[1, 0, 2, 0, 3, 0, 3, 1]', {}],
  ['(1.0, 0.0) (2.0, 0.0) (3.0, 0.0) (3.0, 1.0)', {}],
  ['[(np.int64(1), np.int64(0)), (2, 0), (3, 0), (3, 1)]', {}],
  ['[{"y":0,"x":1},{"y":0,"x":2},{"y":0,"x":3},{"y":1,"x":3}]', {}],
  ['Node(row=0, col=1, g=0) Node(row=0, col=2, g=1) Node(row=0, col=3, g=2) Node(row=1, col=3, g=3)', {}],
  ['1. 1 0\n2. 2 0\n3. 3 0\n4. 3 1', {}],
  ['Step 0: (1, 0) g=0 f=3.5\nStep 1: (2, 0)\nStep 2: (3, 0)\nStep 3: (3, 1)', {}],
  [`Start: (1, 0)\nGoal: (3, 1)\nPath found: ${PATH}\nPath cost: 3\nNodes expanded: 4`, {}],
  [`Shortest path from (1, 0) to (3, 1): \u001b[32m${PATH}\u001b[0m (3 steps)`, {}],
  [`Expanded: (1, 0), (9, 9)\nPath:\n${PATH}`, {}],
  [`방문 순서: (1, 0), (9, 9)\n경로: ${PATH}\n총 비용: 3`, {}],
  ['(0, 1), (0, 2), (0, 3), (1, 3)', { form: 'row-column' }],
  ['(3,1) <- (3,0) <- (2,0) <- (1,0)', { isReversed: true }],
  ['(2, 0), (3, 0), (3, 1)', { addsStart: true }],
  ['(1, 3), (0, 3), (0, 2)', { form: 'row-column', isReversed: true, addsStart: true }],
  ['(1, 2), (1, 3), (1, 4), (2, 4)', { form: 'row-column', countsFromOne: true }],
  ['RRD', { form: 'moves' }],
  ['ees', {}],
  ['R-R-D', {}],
  ['R2 D1', {}],
  ['2R1D', {}],
  ["Path: ['East', 'East', 'South']\ncost = 3", {}],
  ['right → right → down', {}],
  ['[Direction.RIGHT, Direction.RIGHT, Direction.DOWN]', {}],
  ['→→↓', {}],
  ['오른쪽, 오른쪽, 아래', {}],
  ['ULL', { isReversed: true }],
  ['DRR', { isReversed: true }],
])('%j is the path', (text, how) => {
  expect(read(GRID, text)).toMatchObject({ text: PATH, verdict: 'cheapest', ...how });
});

test.each(['SE E', 'DR, R', 'down-right right', 'SouthEast East', '↘→'])('%j has a diagonal', (text) => {
  expect(read({ map: 'S../..G', moves: '8' }, text).text).toBe('(0, 0), (1, 1), (2, 1)');
});

test('where the markers fit both ways round, the walls decide, unless the visitor does', () => {
  const board = { map: 'S../##./##G' };
  const text = '(0,0) (0,1) (0,2) (1,2) (2,2)';
  expect(read(board, text)).toMatchObject({ form: 'row-column', verdict: 'cheapest' });
  expect(read(board, text, 'order')).toMatchObject({ form: 'row-column', verdict: 'right' });
  expect(read(board, text, 'path', 'xy')).toMatchObject({ form: 'xy', verdict: 'invalid' });
});

test('moves that make a valid path are not turned round to make a cheaper one', () => {
  expect(read({ map: 'S9/.G' }, 'RD').verdict).toBe('costlier');
});

test('an order is found in a log', () => {
  const log =
    'Expanding (1, 0) f=3, open: [(2, 0)]\nExpanding (2, 0) f=3\nopen = [(3, 0)]\nExpanding (3, 0)\nPath: (9, 9)';
  expect(read(GRID, log, 'order')).toMatchObject({ text: '(1, 0), (2, 0), (3, 0)', verdict: 'right' });
});

test.each([
  'S A G',
  'SAG',
  's->a->g',
  'S-A-G',
  "['S', 'A', 'G']",
  'G <- A <- S',
  'A, G',
  'S, A, G = 2',
  'A* found a path with a cost of 2.\nS A G',
  'Path found with cost 2: S A G',
  'S(0) A(1) G(2.5)',
  '1. S\n2. A\n3. G',
  'Visited: S B A G\nA* path: S → A → G, cost 2',
  'Path: S A G\nTotal cost: 2',
])('%j is the path of a graph', (text) => {
  expect(read({ graph: 'S -- A; A -- G; S -- B; start S; goal G' }, text).text).toBe('S, A, G');
});

test.each([
  [['Rimnicu', 'Rimnicu Vilcea', 'Arad']],
  [['0', '10', '1']],
  [['(0,0)', '(0,1)', '(1,1)']],
  [['start', 'path', 'goal']],
  [['a', 'A', 'A-1']],
  [['서울', '대전', '부산']],
])('the names %j are read as they are written', (names) => {
  const [a, b, c] = names.map((name) => `"${name}"`);
  const board = { graph: `${a} -- ${b}; ${b} -- ${c}; start ${a}; goal ${c}` };
  for (const text of [names.join(' '), names.join('\n'), JSON.stringify(names), `Path: ${names.join(' -> ')}`])
    expect(read(board, text).places, text).toEqual(names);
});

test.each([
  [GRID, 'hello', 'nothing', ''],
  [GRID, '1 0 2', 'odd-numbers', '3'],
  [GRID, '(1, 0) (2, 0, 5)', 'not-a-cell', '(2, 0, 5)'],
  [GRID, '1 0 0\n2 0 1', 'not-a-cell', '1 0 0'],
  [GRID, '(1.5, 0)', 'not-a-cell', '1.5'],
  [GRID, 'R R X', 'unknown-move', 'X'],
  [GRID, 'R99999999999', 'too-long', ''],
  [{ graph: 'S -- G' }, 'S Q G', 'unknown-node', 'Q'],
])('case %# is refused, and says why', (board, answer, reason, text) => {
  expect(read(board, answer)).toEqual({ reason, text });
});

test.each(['(', ' ', '1', 'a', '-', 'a-', '1,', 'from ', 'total ', '\n', 'R'])(
  'a long run of %j is read to its end',
  (unit) => {
    for (const board of [GRID, { graph: 'S -- G' }]) {
      const { reason, verdict } = read(board, unit.repeat(100_000));
      expect(reason ?? verdict).toMatch(/^(nothing|not-a-cell|unknown-node|invalid)$/);
    }
  },
);
