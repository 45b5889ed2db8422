import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../../dist/engine.js';
import { cellIn, movementRules, problems, withGrid } from '../../support/inputs/arbitraries';
import { cellsOf, costsToGoal, lineCost, pathCost, shortestCost, stepCost } from '../../support/oracles/grid';

const engine = await loadEngine();
const moving = problems(fc.record(movementRules));

describe('theta', () => {
  const options = fc.record({
    algorithm: fc.constant('theta'),
    moves: movementRules.moves,
    cornerCutting: movementRules.cornerCutting,
    heuristic: fc.constantFrom('auto', 'octile', 'zero', 'landmarks'),
  });
  const sizes = { width: fc.integer({ min: 5, max: 22 }), palettes: ['.......#', '...#', '33333#'] };

  test('its lines are clear, and never cost more than the cheapest path along the grid', () => {
    const check = (problem) =>
      withGrid(engine, problem, (grid) => {
        const { trace, ...result } = grid.tracePath(problem.start, problem.goal, problem.options);
        expect(grid.guarantee(problem.options)).toBe('any-angle');
        expect(grid.findPath(problem.start, problem.goal, problem.options)).toEqual(result);
        expect(result.cost).toBeLessThanOrEqual(shortestCost(problem) + 1e-6);
        if (result.status === 'found') expect(pathCost(problem, result.path)).toBeCloseTo(result.cost, 6);
        for (let i = 0; i < trace.expansions; i++) {
          const take = trace.event(trace.takeIndex(i));
          if (!take.parent) continue;
          expect(trace.cause(take).cell).toEqual(take.parent);
          expect(take.g).toBeCloseTo(trace.cause(take).g + lineCost(problem, take.parent, take.cell), 5);
        }
      });
    fc.assert(fc.property(problems(options, sizes), check), { numRuns: 1000 });
  });

  test('open ground is crossed in one line', () => {
    const { grid, start, goal } = engine.parseMap('S..../...../...../....G');
    for (const moves of [4, 8]) {
      expect(grid.findPath(start, goal, { algorithm: 'theta', moves })).toMatchObject({ cost: 5, path: [start, goal] });
    }
  });

  test('it says why it refuses', () => {
    const refusal = (map, options) => engine.parseMap(map).grid.guarantee({ algorithm: 'theta', ...options });
    expect(refusal('S~G')).toBe('any-angle-needs-uniform-grid');
    expect(refusal('S.G', { moves: 8, diagonalCost: 1.4 })).toBe('any-angle-needs-default-rules');
    expect(refusal('S.G', { weight: 2 })).toBe('weighted');
  });
});

test('a range is the cells within the cost, each with a cheapest way there', () => {
  const check = (problem, maxCost) =>
    withGrid(engine, problem, (grid) => {
      const range = grid.range(problem.start, maxCost, problem.options);
      const costs = new Map(range.map(({ cell, cost }) => [`${cell.x},${cell.y}`, cost]));
      for (const goal of cellsOf(problem.rows)) {
        const truth = shortestCost({ ...problem, goal });
        expect(costs.get(`${goal.x},${goal.y}`) ?? Infinity).toBeCloseTo(truth <= maxCost + 1e-9 ? truth : Infinity, 4);
      }
      for (const { cell, cost, parent } of range.slice(1)) {
        expect(costs.get(`${parent.x},${parent.y}`) + stepCost(problem, parent, cell)).toBeCloseTo(cost, 5);
      }
      expect(range.map(({ cost }) => cost)).toEqual([...costs.values()].sort((a, b) => a - b));
    });
  fc.assert(fc.property(moving, fc.constantFrom(0, 1, 2.8, 3 * Math.SQRT2, 7, Infinity), check), { numRuns: 150 });
});

test('a flow field and a survey lead to the nearest goal', () => {
  const withGoals = moving.chain((problem) =>
    fc.tuple(fc.constant(problem), fc.array(cellIn(problem.rows), { maxLength: 3 })),
  );
  const check = ([problem, goals]) =>
    withGrid(engine, problem, (grid) => {
      const field = grid.flowField(goals, problem.options);
      const truths = goals.map((goal) => costsToGoal({ ...problem, goal }));
      const truthAt = ({ x, y }) => Math.min(...truths.map((costs) => costs[y][x]));
      for (const [index, cell] of cellsOf(problem.rows).entries()) {
        const [truth, next] = [truthAt(cell), field.next(cell)];
        expect(field.remaining[index]).toBeCloseTo(truth, 4);
        expect(next !== undefined).toBe(truth > 0 && truth < Infinity);
        if (next) expect(stepCost(problem, cell, next) + truthAt(next)).toBeCloseTo(truth, 4);
      }
      const survey = grid.survey(goals, problem.options);
      expect([survey.remaining, survey.overestimates.includes(1)]).toEqual([field.remaining, false]);
    });
  fc.assert(fc.property(withGoals, check), { numRuns: 300 });
});

describe('createGrid from rows', () => {
  test('0 is floor and 1 a wall, unless a function says otherwise', () => {
    expect(engine.createGrid([[0, 1], new Uint8Array(2)]).rows()).toEqual(['.#', '..']);
    const tiles = { g: 'floor', w: 'water', h: 3 };
    expect(engine.createGrid(['gw', 'hg'], (value, x, y) => (x && y ? 'wall' : tiles[value])).rows()).toEqual([
      '.~',
      '3#',
    ]);
  });

  test.each([
    [[[0, 2]], undefined, 'rows[0][1] must be one of 0, 1, not 2.'],
    [[[0, 0], [0]], undefined, 'this row has 1 cells'],
    [[[0], null], undefined, 'rows[1] must be an array'],
    [[0, 1], undefined, 'rows[0].length'],
    [[], undefined, 'rows.length'],
    [[[0]], () => 'lava', 'The tile at (0, 0) must be one of'],
    [[[0]], 3, 'must be a function'],
  ])('%j is refused', (rows, tileOf, message) => {
    expect(() => engine.createGrid(rows, tileOf)).toThrow(message);
  });
});

test('`closest` to a wall stops beside it, under any algorithm', () => {
  const grid = engine.createGrid(200, 200);
  grid.set({ x: 103, y: 100 }, 'wall');
  for (const algorithm of ['astar', 'dijkstra', 'bfs', 'greedy', 'bidirectional', 'jps', 'theta']) {
    const { trace, ...result } = grid.tracePath({ x: 100, y: 100 }, { x: 103, y: 100 }, { algorithm, closest: true });
    expect([result.status, result.cost, trace.event(trace.length - 1).reason]).toEqual(['partial', 2, 'nearest']);
    expect(result.expanded).toBeLessThan(20);
  }
  grid.dispose();
});

test('searches that take turns on one grid find what each does alone', () => {
  const grid = engine.createGrid(150, 150);
  grid.generate('scatter', 5);
  const cell = fc.record({ x: fc.nat(149), y: fc.nat(149) });
  const algorithm = fc.constantFrom('astar', 'dijkstra', 'dfs', 'jps', 'theta', 'bidirectional');
  const query = fc.tuple(cell, cell, fc.record({ algorithm, closest: fc.boolean() }));
  fc.assert(
    fc.property(fc.array(query, { minLength: 2, maxLength: 6 }), fc.integer({ min: 3, max: 400 }), (queries, slice) => {
      const searches = queries.map((each) => grid.beginSearch(...each));
      const results = searches.map(() => undefined);
      for (let turn = 0; results.includes(undefined); turn++) {
        const next = turn % searches.length;
        results[next] ??= searches[next].advance(slice);
        // Other work borrows the same memory.
        if (turn % 50 === 7) grid.range(queries[0][0], 3);
      }
      expect(results).toEqual(queries.map((each) => grid.findPath(...each)));
    }),
    { numRuns: 60 },
  );
  grid.dispose();
});
