import { expect, test } from 'vitest';
import { orderOf, check as read } from '../../../support/answers';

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
  ['(1, 1), (2, 1), (3, 1), (3, 0)', { isYUp: true }],
  ['4,1 4,2 3,2 2,2', { isYUp: true, countsFromOne: true, isReversed: true }],
  [`The Path is \n-> (1,0) -> (2,0) -> (3,0) -> (3,1) `, {}],
  [`(1, 0) -> (3, 1): [${PATH}]`, {}],
  [`Le chemin de (1, 0) à (3, 1) est [${PATH}].`, {}],
  [`起点:(1,0)\n终点:(3,1)\n路径:${PATH}`, {}],
  ['Start at (1, 0)\nGo east to (2, 0)\nGo east to (3, 0)\nArrive at (3, 1)', {}],
  ['(1, 0) -> (2, 0)\n(2, 0) -> (3, 0)\n(3, 0) -> (3, 1)', {}],
  ['Zug von (1|0) nach (2|0)\nZug von (2|0) nach (3|0)\nZug von (3|0) nach (3|1)', {}],
  ['Path: (1, 0) (2, 0)\n(3, 0) (3, 1)', {}],
  ['[(1, 0), (2, 0), (3,\n 0), (3, 1)]', {}],
  ['0 1 0\n1 2 0\n2 3 0\n3 3 1', {}],
  ['[(1, 0, 0), (2, 0, 1), (3, 0, 2), (3, 1, 3)]', {}],
  ['[((1, 0), 0), ((2, 0), 1), ((3, 0), 2), ((3, 1), 3)]', {}],
  ['grid[0][1] grid[0][2] grid[0][3] grid[1][3]', {}],
  ['row 0 col 1\nrow 0 col 2\nrow 0 col 3\nrow 1 col 3', {}],
  [`[(1, 0)]\n[(1, 0), (2, 0)]\n[(1, 0), (2, 0), (3, 0)]\n[${PATH}]\nNone`, {}],
  [`1 0 0 0\n1 1 1 0\n${PATH}`, {}],
  ['# S * *\n# # # G', { form: 'drawing' }],
  ["['#', '>', '>', 'v']\n['#', '#', '#', '*']", { form: 'drawing' }],
  ['2 4\n1 0\n2 0\n3 0\n3 1', {}],
  ['1 0 0 7\n2 0 1 6\n3 0 2 5\n3 1 3 4', {}],
  [`${PATH}\nNo shorter path exists.`, {}],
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
  expect(read(GRID, text)).toMatchObject({ text: PATH, verdict: 'cheapest', doubt: undefined, ...how });
});

test.each(['SE E', 'DR, R', 'down-right right', 'SouthEast East', '↘→'])('%j has a diagonal', (text) => {
  expect(read({ map: 'S../..G', moves: '8' }, text).text).toBe('(0, 0), (1, 1), (2, 1)');
});

test('where the markers fit both ways round, the walls decide, unless the visitor does', () => {
  const board = { map: 'S../##./##G' };
  const text = '(0,0) (0,1) (0,2) (1,2) (2,2)';
  expect(read(board, text)).toMatchObject({ form: 'row-column', verdict: 'cheapest' });
  expect(read(board, text, { kind: 'order' })).toMatchObject({ form: 'row-column', verdict: 'right' });
  expect(read(board, text, { axes: 'xy' })).toMatchObject({ form: 'xy', verdict: 'invalid' });
});

test('moves that make a valid path are not turned round to make a cheaper one', () => {
  expect(read({ map: 'S9/.G' }, 'RD').verdict).toBe('costlier');
});

test('an order is found in a log', () => {
  const log =
    'Expanding (1, 0) f=3, open: [(2, 0)]\nExpanding (2, 0) f=3\nopen = [(3, 0)]\nExpanding (3, 0)\nPath: (9, 9)';
  expect(read(GRID, log, { kind: 'order' })).toMatchObject({ text: '(1, 0), (2, 0), (3, 0)', verdict: 'right' });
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
  'Path: S A G\nClosed: S A',
  'S -> G\nBesucht: S B A G\nWeg: S A G',
  'Weg: S A G\nBesucht: S B A G',
  'S에서 G까지의 경로는 S -> A -> G입니다.',
  'S --1--> A --1--> G',
  'S -> A (1)\nA -> G (1)',
  'S g=0 h=2\nA g=1 h=1\nG g=2 h=0',
  "[('S', 0), ('A', 1), ('G', 2)]",
  'Start: S\nGoal: G\nS\nA\nG',
])('%j is the path of a graph', (text) => {
  expect(read({ graph: 'S -- A; A -- G; S -- B; start S; goal G' }, text)).toMatchObject({
    text: 'S, A, G',
    doubt: undefined,
  });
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
  'Path from 0 to 3: 0 2 3',
  '1. 0\n2. 2\n3. 3',
  'Step 1: 0\nStep 2: 2\nStep 3: 3',
  '0(0) 2(1) 3(2)',
  '0\n2\n3\nCost: 2',
])('in %j, other numbers are not taken for nodes', (text) => {
  const board = { graph: '0 -- 1; 0 -- 2; 2 -- 3; start 0; goal 3' };
  expect(read(board, text)).toMatchObject({ text: '0, 2, 3', doubt: undefined });
});

test.each([
  'hello',
  'Start: (1, 0)\nGoal: (3, 1)',
  'Searching from (1, 0) to (3, 1)',
  '#S..\n###G',
  '[1, 0, 0, 0]\n[1, 1, 1, 0]',
  'Size 4 2, see the new log',
  'Traceback (most recent call last):\n  File "a.py", line 12, in <module>\nKeyError: (2, 0)',
  'R99999999999',
  'B1 C1 D1 D2',
  'Path: 0 1 5 9 10 11',
  '1 1 0 0\n0 1 0 0\n0 1 1 1',
])('%j has no answer, and is not judged', (text) => {
  expect(read(GRID, text).problem).toBe('nothing');
});

test.each(['S Q G', 'Path: S -> Q -> A -> G'])('a node that the graph lacks is not skipped in %j', (text) => {
  expect(read({ graph: 'S -- A -- G; start S; goal G' }, text)).toMatchObject({
    problem: 'unknown-node',
    stranger: 'Q',
  });
});

test.each([
  'None',
  'null',
  '[]',
  '-1',
  'fail',
  'Path: None\nTime: 0.01',
  'No path found',
  'Path does not exist!',
  "Couldn't find a route from (0, 0) to (2, 1)",
  'Goal is unreachable',
  '(0, 0) (0, 1)\nFailed to find the path',
  '경로 없음',
  '경로를 찾을 수 없습니다.',
  'Kein Weg gefunden',
  'Aucun chemin',
  'No se encontró un camino',
  'Путь не найден',
  '没有找到路径',
  '経路が見つかりません',
])('%j says that there is no path', (text) => {
  expect(read({ map: 'S#./.#G' }, text)).toMatchObject({ form: 'no-path', verdict: 'cheapest' });
  expect(read({ map: 'S../.#G' }, text)).toMatchObject({ form: 'no-path', verdict: 'invalid', best: 3 });
});

test('"no path" can be picked where the words are not understood', () => {
  const [board, text] = [{ map: 'S#G' }, 'Hakuna njia'];
  expect(read(board, text).problem).toBe('nothing');
  expect(read(board, text, { list: 'no-path' }).verdict).toBe('cheapest');
});

const FORK = { graph: 'S -> A 1 -> G 1; S -> B 2 -> G 2; A -> C 1; h(A) = 1; h(B) = 2; h(C) = 5; start S; goal G' };

test.each([
  'Expected: S A G\nGot: S B G',
  'Got: S B G\nExpected: S A G',
  'Expected: S A G\nGot: S C G',
  'Expected: S A G\nGot: S A C',
  'Expected: S A G\nNo path found',
  'debug [S, A, G]\nresult [S, B, G]',
])('a right list does not make %j right', (text) => {
  expect(read(FORK, text).doubt).toBe('list');
});

test.each([
  'S -> G\nPath: S A G',
  'S A 1\nA G 1\nS G 9\nResult: S A G',
  "f=1 ['S', 'A']\nf=9 ['S', 'G']\nf=2 ['S', 'A', 'G']\nPath: S A G",
])('what comes before the result in %j raises no doubt', (text) => {
  const board = { graph: 'S -> A 1 -> G 1; S -> G 9; start S; goal G' };
  expect(read(board, text)).toMatchObject({ verdict: 'cheapest', doubt: undefined });
});

test('picking a list settles which is meant', () => {
  const text = 'Got: S B G\nExpected: S A G';
  const { offers } = read(FORK, text);
  expect(offers.map(({ line, excerpt }) => [line, excerpt])).toEqual([
    [1, 'Got: S B G'],
    [2, 'Expected: S A G'],
    [0, ''],
  ]);
  expect(read(FORK, text, { list: offers[0].id })).toMatchObject({ verdict: 'costlier', doubt: undefined });
});

test.each(['S\nA\nG\nC', 'S\nC\nA\nG', 'S\nA\nS\nA\nG'])('no right part is cut out of %j', (text) => {
  expect(read(FORK, text)).toMatchObject({ verdict: 'invalid', text: text.replaceAll('\n', ', ') });
});

test('a path that is costlier as (x, y) and right as (row, column) is in doubt', () => {
  const [board, text] = [{ map: 'S9/.G' }, '(0,0) (1,0) (1,1)'];
  expect(read(board, text).doubt).toBe('axes');
  expect(read(board, text, { axes: 'xy' })).toMatchObject({ verdict: 'costlier', doubt: undefined });
});

test.each([
  ['Path: S A G\nTotal Cost: 3', 3],
  ['Path found with cost 2: S A G', 2],
  ['S A G (cost = 2.0)', 2],
  ['S A G\nThe cost of the path is 2.', 2],
  ['{"path": ["S", "A", "G"], "totalCost": 2}', 2],
  ['S A G\nGesamtkosten: 2,5', 2.5],
  ['경로: S A G\n총 비용: 2', 2],
  ['S A G\nLength: 3\nSteps: 3\n7', undefined],
  ['S A G\nTime cost: 0.01', undefined],
  ['S A G\ncost 12 ms', undefined],
  ['Diagonal cost: 1.4\nS A G', undefined],
  ['S A G\nCosts: 0, 1, 2', undefined],
  ['S cost 0\nA cost 1\nG cost 1', undefined],
])('the cost in %j is %s', (text, printed) => {
  expect(read(FORK, text)).toMatchObject({ verdict: 'cheapest', printed });
});

test('an order is tried with the other heuristics, but not with one that overestimates', () => {
  const order = { kind: 'order' };
  expect(read(FORK, 'S A C B G', order)).toMatchObject({ verdict: 'right', heuristic: 'zero' });
  expect(read(FORK, 'S A G', order).heuristic).toBeUndefined();
  const board = { map: '...../.S.../...../....G', heuristic: 'euclidean' };
  const expanded = (heuristic) => orderOf({ ...board, heuristic });
  expect(read(board, expanded('manhattan'), order)).toMatchObject({
    verdict: 'right',
    heuristic: 'manhattan',
  });
  const walled = { map: '...../S3.../.#.../....G', moves: '8' };
  expect(read(walled, orderOf({ ...walled, heuristic: 'manhattan' }), order).verdict).toBe('wrong');
});

test('a chosen rule for ties is judged by', () => {
  const board = { graph: 'S -> A 1 -> G 5; S -> B 1 -> G 5; start S; goal G' };
  expect(read(board, 'S B A G', { kind: 'order' }).verdict).toBe('right');
  expect(read({ ...board, ties: 'name' }, 'S B A G', { kind: 'order' }).reason).toBe('lost-tie');
});

test.each(['(', ' ', '1', 'a', '-', 'a-', '1,', 'from ', 'cost ', '\n', 'R', '→', 'x=1 ', 'S\n', '= ', 'no path '])(
  'a long run of %j is read to its end',
  (unit) => {
    for (const board of [GRID, { graph: 'S -- G' }]) {
      const { problem, verdict } = read(board, `${unit.repeat(100_000)}?`);
      expect(problem ?? verdict).toMatch(/^(nothing|invalid)$/);
    }
  },
);
