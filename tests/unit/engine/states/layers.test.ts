// A grid under visitAll, breaks and turnCost.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, loadEngine } from '../../../../web/engine';
import { problems, withGrid } from '../../../support/inputs/arbitraries';
import { cellsOf, tileCost } from '../../../support/oracles/grid';
import { costsFrom, layeredWorld } from '../../../support/oracles/states';

const engine = await loadEngine();
const any = (...values) => fc.noBias(fc.constantFrom(...values));
const side = fc.noBias(fc.integer({ min: 1, max: 5 }));

const options = fc
  .record({
    algorithm: any('astar', 'astar', 'dijkstra', 'bfs'),
    heuristic: any('auto', 'auto', 'chebyshev', 'landmarks'),
    moves: any(4, 8),
    cornerCutting: any('never', 'one-wall', 'always'),
    visitAll: any(false, true),
    breaks: any(0, 0, 1, 2),
    turnCost: any(0, 0, 0.5, 1000),
    facing: any('any', ...DIRECTIONS),
  })
  .filter(({ visitAll, breaks, turnCost }) => visitAll || breaks || turnCost);
const grids = problems(options, { width: side, height: side, palettes: ['...#', '....##~3', '3#'] });

test('the path is a cheapest one wherever that is promised, and its states are a walk of that cost', () => {
  const seen = new Set();
  const property = fc.property(grids, fc.array(fc.nat(), { maxLength: 2 }), (problem, picks) => {
    const { rows, start, goal, options } = problem;
    const cells = cellsOf(rows);
    const goals = [...new Set([goal.y * rows[0].length + goal.x, ...picks.map((pick) => pick % cells.length)])].map(
      (i) => cells[i],
    );
    const { first, successors, isGoal } = layeredWorld({ ...problem, goals });
    const ends = [...costsFrom(first, successors)].filter(([key]) => isGoal(JSON.parse(key)));
    const best = tileCost(rows, start) === Infinity ? Infinity : Math.min(...ends.map(([, cost]) => cost));

    withGrid(engine, problem, (grid) => {
      const { status, cost, path, states, trace } = grid.tracePath(start, goals, options);
      seen.add(status);
      expect(cost < Infinity).toBe(best < Infinity);
      if (cost === Infinity) return;
      if (grid.guarantee(options, goals) === 'shortest') expect(cost).toBeCloseTo(best, 5);
      else expect(options.algorithm).toBe('bfs');

      const layers = grid.layers(goals, options);
      let [state, spent] = [first, 0];
      for (const [i, cell] of path.entries()) {
        const [next, step] =
          i === 0 ? [first, 0] : successors(state).find(([to]) => to.x === cell.x && to.y === cell.y);
        [state, spent] = [next, spent + step];
        expect(states[i]).toEqual({ ...cell, layer: expect.any(Number) });
        expect(trace.label(states[i]).g).toBeCloseTo(spent, 5);
        expect(layers.at(states[i].layer)).toEqual({
          visited: options.visitAll ? state.seen.flatMap((isSeen, index) => (isSeen ? index : [])) : [],
          broken: state.broken,
          facing: DIRECTIONS[state.direction],
        });
      }
      expect(isGoal(state)).toBe(true);
      expect(cost).toBeCloseTo(spent, 5);
    });
  });
  fc.assert(property, { numRuns: 500 });
  expect([...seen].sort()).toEqual(['found', 'goal-blocked', 'start-blocked', 'unreachable']);
});

test('the spanning tree leads straight round the corners of an open room', () => {
  const corners = [0, 20].flatMap((x) => [0, 20].map((y) => ({ x, y })));
  expect(engine.createGrid(21, 21).findPath(corners[0], corners, { visitAll: true })).toMatchObject({
    cost: 60,
    expanded: 61,
  });
});

test('a turn goes the shorter way round, and is what the move pays for', () => {
  const [grid, start, goal] = [engine.createGrid(2, 2), { x: 1, y: 1 }, { x: 0, y: 0 }];
  const turnFrom = (facing) => {
    const options = { moves: 8, diagonalCost: 1, turnCost: 0.25, facing };
    const { states, cost } = grid.findPath(start, goal, options);
    const layers = grid.layers(goal, options);
    const turn = layers.turnBetween(...states.map(({ layer }) => layers.at(layer)));
    expect(cost).toBe(1 + 0.25 * (turn?.quarters ?? 0));
    return turn;
  };
  expect(turnFrom('up')).toEqual({ from: 'up', to: 'up-left', quarters: 0.5 });
  expect(['any', ...DIRECTIONS].map((facing) => turnFrom(facing)?.quarters ?? 0)).toEqual([
    0, 0.5, 1, 1.5, 2, 1.5, 1, 0.5, 0,
  ]);
});

test('too many states, and algorithms that need plain cells, are refused', () => {
  const [grid, start] = [engine.createGrid(512, 512), { x: 0, y: 0 }];
  const goals = (count) => Array.from({ length: count }, (_, x) => ({ x, y: 9 }));
  expect(() => grid.findPath(start, goals(70), { visitAll: true })).toThrow(/at most 16 goals, and this has 70/);
  expect(() => grid.findPath(start, goals(7), { visitAll: true })).toThrow(/128 layers of 262,144 cells/);
  expect(grid.guarantee({ visitAll: true }, goals(70))).toBe('shortest');
  for (const algorithm of ['bidirectional', 'jps', 'theta'])
    expect(() => grid.findPath(start, goals(1), { algorithm, breaks: 1 })).toThrow(/only (a cell|cells)/);
  expect(grid.findPath(start, goals(6), { visitAll: true }).cost).toBe(14);
  grid.dispose();
});

test('a limit holds on a plain grid too', () => {
  const { grid, start, goal } = engine.parseMap('S........G');
  const statuses = ['astar', 'bidirectional'].map(
    (algorithm) => grid.findPath(start, goal, { algorithm, limit: 3 }).status,
  );
  expect(statuses).toEqual(['limit', 'limit']);
});
