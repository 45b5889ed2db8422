import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadEngine } from '../../../dist/engine.js';
import { anyOptions, problems, withGrid } from '../../support/inputs/arbitraries';
import { stepCost, tileCost } from '../../support/oracles/grid';

const engine = await loadEngine();

/** Walks a line in small pieces that never straddle a cell's edge, checking each crossing against the rules. */
function lineCost(problem, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const pieces = 2 * Math.abs((dx || 1) * (dy || 1));
  const cornerCutting = problem.options.moves === 8 ? problem.options.cornerCutting : 'never';
  const anyAngle = { ...problem, options: { moves: 8, cornerCutting } };
  let cost = 0;
  let last = from;
  for (let i = 0.5; i < pieces; i++) {
    const cell = { x: Math.round(from.x + (dx * i) / pieces), y: Math.round(from.y + (dy * i) / pieces) };
    if ((cell.x !== last.x || cell.y !== last.y) && stepCost(anyAngle, last, cell) === Infinity) return Infinity;
    cost += (tileCost(problem.rows, cell, problem.costs) * Math.hypot(dx, dy)) / pieces;
    last = cell;
  }
  return cost;
}

const routeCost = (problem, cells) => cells.slice(1).reduce((sum, to, i) => sum + lineCost(problem, cells[i], to), 0);

test('waypoints cross no wall, keep the corner rule and are never dearer', () => {
  fc.assert(
    fc.property(problems(anyOptions.map((options) => ({ ...options, smooth: true }))), (problem) =>
      withGrid(engine, problem, (grid) => {
        const { path, waypoints } = grid.findPath(problem.start, problem.goal, problem.options);
        expect([waypoints[0], waypoints.at(-1)]).toEqual([path[0], path.at(-1)]);
        expect(routeCost(problem, waypoints)).toBeLessThan(routeCost(problem, path) + 1e-9);
      }),
    ),
    { numRuns: 3000 },
  );
});

test('open floor is crossed in one line, and water is not', () => {
  const count = (map) => {
    const { grid, start, goal } = engine.parseMap(map);
    return grid.findPath(start, goal, { smooth: true }).waypoints.length;
  };
  expect(count('S..../...../....G')).toBe(2);
  expect(count('S..../..~../....G')).toBe(3);
});
