import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadEngine } from '../../../dist/engine.js';
import { cellIn, movementRules, problems, withGrid } from '../../support/inputs/arbitraries';
import { cellsOf, costsToGoal, pathCost, shortestCost } from '../../support/oracles/grid';

const engine = await loadEngine();
const LANDMARKS = { heuristic: 'landmarks' };

const options = fc.record({
  ...movementRules,
  heuristic: fc.constant('landmarks'),
  algorithm: fc.constantFrom('astar', 'astar', 'jps', 'bidirectional'),
  ties: fc.constantFrom('low-h', 'low-h', 'fifo'),
});
const withCells = (most) =>
  problems(options).chain((problem) =>
    fc.tuple(fc.constant(problem), fc.array(cellIn(problem.rows), { maxLength: most })),
  );

function expectCheapest(grid, problem) {
  const { cost, path } = grid.findPath(problem.start, problem.goal, problem.options);
  expect(cost).toBeCloseTo(shortestCost(problem), 6);
  if (path.length > 0) expect(pathCost(problem, path)).toBeCloseTo(cost, 6);
}

test('paths are cheapest and h is consistent, on terrain too, wherever the landmarks are', () => {
  const check = ([problem, landmarks]) =>
    withGrid(engine, problem, (grid) => {
      grid.setLandmarks(landmarks);
      expect(grid.guarantee(problem.options)).toBe('shortest');
      expectCheapest(grid, problem);
      const { overestimates, inconsistent } = grid.survey(problem.goal, problem.options);
      expect([...overestimates, ...inconsistent].some(Boolean)).toBe(false);
    });
  fc.assert(fc.property(withCells(5), check), { numRuns: 2000 });
});

test('h is the best bound that the triangle inequality gives, either way round', () => {
  const check = (problem) =>
    withGrid(engine, problem, (grid) => {
      const { rows, goal, options } = problem;
      const toGoal = costsToGoal(problem);
      const { estimate } = grid.survey(goal, options);
      const open = grid.survey(goal, { ...options, heuristic: 'auto' }).estimate;
      const landmarks = grid.landmarks(options).filter(({ x, y }) => toGoal[y][x] < Infinity);
      const toLandmarks = landmarks.map((landmark) => costsToGoal({ ...problem, goal: landmark }));
      for (const [index, cell] of cellsOf(rows).entries()) {
        if (toGoal[cell.y][cell.x] === Infinity) continue;
        const toCell = costsToGoal({ ...problem, goal: cell });
        const bounds = landmarks.flatMap(({ x, y }, i) => [
          toLandmarks[i][cell.y][cell.x] - toLandmarks[i][goal.y][goal.x],
          toGoal[y][x] - toCell[y][x],
        ]);
        expect(estimate[index]).toBeCloseTo(Math.max(open[index], ...bounds), 4);
      }
    });
  fc.assert(fc.property(problems(options), check), { numRuns: 150 });
});

test('no edit leaves a stale table', () => {
  const edits = [
    (grid, cell) => grid.set(cell, grid.get(cell) === 'wall' ? 'floor' : 'wall'),
    (grid, cell) => grid.set(cell, 'water'),
    (grid, { y }) => grid.setRow(y, '.'.repeat(grid.width)),
    (grid, { x, y }) => grid.setCosts({ water: 1 + x, trap: 1 + y, door: 1 }),
    (grid, { x }) => grid.generate('scatter', x),
  ];
  const check = ([problem, cells], first) =>
    withGrid(engine, problem, (grid) => {
      const options = { ...problem.options, algorithm: 'astar' };
      for (const [i, cell] of cells.entries()) {
        grid.prepare(options);
        edits[(first + i) % edits.length](grid, cell);
        const edited = { ...problem, rows: grid.rows(), costs: grid.costs };
        expectCheapest(grid, { ...edited, options: { ...options, heuristic: 'auto' } });
        expectCheapest(grid, { ...edited, options });
        expectCheapest(grid, { ...edited, options: { ...options, moves: 12 - options.moves } });
      }
    });
  fc.assert(fc.property(withCells(6), fc.nat(4), check), { numRuns: 400 });
});

test('tables are built in slices, which searches share, and an edit ends', () => {
  const grid = engine.createGrid(101, 101);
  const { start, goal } = grid.generate('loops', 1);
  const plain = grid.findPath(start, goal);
  const abandoned = grid.beginSearch(start, goal, LANDMARKS);
  expect([abandoned.advance(2000), abandoned.expanded]).toEqual([undefined, 0]);
  grid.setCosts({ water: 5 });
  expect(() => abandoned.advance()).toThrow(/changed/);

  const searches = [grid.beginSearch(start, goal, LANDMARKS), grid.beginTrace(start, goal, LANDMARKS)];
  let slices = 0;
  while (searches.map((search) => search.advance(2000)).includes(undefined)) slices++;
  expect(slices).toBeGreaterThan(10);
  for (const search of searches) expect(search.advance().cost).toBe(plain.cost);
  expect(searches[0].expanded).toBeLessThan(plain.expanded / 3);
  grid.dispose();
});

test('a goal that is cut off is answered without a search', () => {
  const { grid, start, goal } = engine.parseMap('S..#./...#G');
  const outcome = (options) => Object.values(grid.findPath(start, goal, options)).join();
  expect(outcome(LANDMARKS)).toBe('unreachable,Infinity,,0');
  expect(grid.tracePath(start, goal, LANDMARKS).trace.event(0).reason).toBe('cut-off');
  expect(grid.findPath(start, goal, { ...LANDMARKS, closest: true }).path.at(-1)).toEqual({ x: 2, y: 1 });
  // Tables that were not asked for change no other search.
  expect(outcome({})).toBe('unreachable,Infinity,,6');
  grid.prepare();
  expect([outcome({}), outcome({ moves: 8 })]).toEqual(['unreachable,Infinity,,0', 'unreachable,Infinity,,6']);
  expect(grid.findPath(start, []).expanded).toBe(6);
  grid.dispose();
});

test('each large region gets landmarks, and the tables of a large grid are capped', () => {
  const grid = engine.createGrid(1500, 1000);
  for (let y = 0; y < grid.height; y++) grid.set({ x: 750, y }, 'wall');
  const { landmarks, bytes } = grid.prepare({ moves: 8 });
  expect(landmarks).toHaveLength(11);
  expect(landmarks.filter(({ x }) => x > 750)).toHaveLength(5);
  expect(bytes).toBeLessThan(2 ** 27 + 8 * 1500 * 1000);
  grid.dispose();
});

test('bad landmarks are refused', () => {
  const grid = engine.createGrid(3, 3);
  expect(() => grid.setLandmarks([{ x: 3, y: 0 }])).toThrow(/outside/);
  expect(() => grid.setLandmarks(Array(17).fill({ x: 0, y: 0 }))).toThrow(/0 to 16/);
  grid.dispose();
});
