import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EngineError, loadEngine } from '../../../web/engine';
import { movementRules, problems, withGrid } from '../../support/inputs/arbitraries';
import { courseRules, graphCases, withSpace } from '../../support/inputs/courses';
import { around, costsToGoal, pathCost, stepCost, tileCost } from '../../support/oracles/grid';
import { trueCosts } from '../../support/oracles/textbook';

const engine = await loadEngine();
const turns = fc.array(fc.noBias(fc.nat(99)), { maxLength: 5 });

/** What the check must say, given what each move costs and what is left from each node. */
function expected(path, { isStart, isGoal, moveCost, remaining, best }) {
  const spent = [];
  for (const [i, node] of path.entries()) {
    spent.push(i ? spent[i - 1] + moveCost(path[i - 1], node) : isStart(node) ? 0 : Infinity);
    if (spent[i] === Infinity) return { verdict: 'invalid', at: i, cost: Infinity };
  }
  if (!isGoal(path.at(-1))) return { verdict: 'invalid', at: path.length, cost: Infinity };
  const at = path.findIndex((node, i) => spent[i] + remaining(node) > best + 1e-7);
  return { verdict: at < 0 ? 'cheapest' : 'costlier', at: at < 0 ? undefined : at, cost: spent.at(-1) };
}

function expectAgreement(found, path, truth, seen) {
  const { verdict, at, cost } = expected(path, truth);
  seen.add(verdict);
  expect([found.verdict, found.at]).toEqual([verdict, at]);
  expect(found.cost).toBeCloseTo(cost, 6);
  expect(found.best).toBeCloseTo(truth.best, 6);
  if (truth.best === Infinity) expect(found.bestPath).toEqual([]);
  else expect(expected(found.bestPath, truth).verdict).toBe('cheapest');
  if (verdict === 'costlier') expect(found.bestPath.slice(0, at)).toEqual(path.slice(0, at));
}

test('on a grid it agrees with the reference about any walk', () => {
  const seen = new Set();
  const anyHeuristic = { heuristic: fc.constantFrom('auto', 'manhattan'), weight: fc.constantFrom(1, 3) };
  const property = fc.property(
    problems(fc.record({ ...movementRules, ...anyHeuristic })),
    turns,
    fc.boolean(),
    (problem, wander, isCareful) => {
      const { rows, start, goal, options } = problem;
      const left = costsToGoal(problem);
      const remaining = ({ x, y }) => left[y]?.[x] ?? Infinity;
      const moveCost = (from, to) => stepCost(problem, from, to);
      const path = [start];
      for (const turn of wander) {
        const ways = around(path.at(-1)).filter((to) => !isCareful || moveCost(path.at(-1), to) < Infinity);
        if (ways.length > 0) path.push(ways[turn % ways.length]);
      }
      for (let here = path.at(-1); remaining(here) > 0 && remaining(here) < Infinity; here = path.at(-1))
        path.push(around(here).findLast((to) => moveCost(here, to) + remaining(to) < remaining(here) + 1e-8));

      const found = withGrid(engine, problem, (grid) => grid.checkPath(start, goal, path, options));
      const isStart = () => tileCost(rows, start) < Infinity;
      const isGoal = (cell) => remaining(cell) === 0;
      expectAgreement(found, path, { isStart, isGoal, moveCost, remaining, best: remaining(start) }, seen);
      if (found.bestPath.length > 0) expect(pathCost(problem, found.bestPath)).toBeCloseTo(found.best, 6);
    },
  );
  fc.assert(property, { numRuns: 1500 });
  expect(seen.size).toBe(3);
});

test('on a graph too, with free edges, parallel ones and several goals', () => {
  const seen = new Set();
  const property = fc.property(graphCases(courseRules(['astar', 'greedy'])), turns, (problem, wander) => {
    const { nodes, steps, start, goals, options } = problem;
    const left = trueCosts(nodes, problem);
    const moveCost = (from, next) => Math.min(...steps(from).map(({ to, cost }) => (to === next ? cost : Infinity)));
    const path = [start];
    for (const turn of wander) {
      const ways = turn > 90 ? nodes : steps(path.at(-1)).map(({ to }) => to);
      if (ways.length > 0) path.push(ways[turn % ways.length]);
    }
    const found = withSpace(engine, problem, (graph) => {
      path.push(...graph.findPath(path.at(-1), goals, { algorithm: 'bfs' }).path.slice(1));
      return graph.checkPath(start, goals, path, options);
    });
    const truth = {
      isStart: () => true,
      isGoal: (node) => goals.includes(node),
      moveCost,
      remaining: (node) => left.get(node),
      best: left.get(start),
    };
    expectAgreement(found, path, truth, seen);
  });
  fc.assert(property, { numRuns: 1500 });
  expect(seen.size).toBe(3);
});

const cells = (text) => (text.match(/\S+/g) ?? []).map((cell) => ({ x: +cell.split(',')[0], y: +cell.split(',')[1] }));

test.each([
  ['', 4, 0, 'not-at-start'],
  ['1,0 2,0', 4, 0, 'not-at-start'],
  ['0,0 0,-1', 4, 1, 'nowhere'],
  ['0,0 4294967297,0', 4, 1, 'nowhere'],
  ['0,0 1,0 1,1', 4, 2, 'wall'],
  ['0,0 1,0 2,1', 4, 2, 'diagonal'],
  ['0,0 1,0 2,1', 8, 2, 'corner'],
  ['0,0 2,0', 8, 1, 'not-neighbour'],
  ['0,0 0,0', 8, 1, 'not-neighbour'],
  ['0,0 1,0', 4, 2, 'stops-short'],
])('"%s" with %i moves is invalid at %i: %s', (path, moves, at, reason) => {
  const { grid, start, goal } = engine.parseMap('S../.#G');
  expect(grid.checkPath(start, goal, cells(path), { moves })).toMatchObject({
    verdict: 'invalid',
    at,
    reason,
    best: 3,
  });
  grid.dispose();
});

test('a graph names its own faults, and rounding makes no path costlier', () => {
  const { graph } = engine.parseGraph(`S -> A ${1 / 3}; A -> B ${1 / 3}; B -> G ${1 / 3}; S -> G 1`);
  const check = (path) => graph.checkPath('S', 'G', [...path]);
  expect(['SABG', 'SG'].map((path) => check(path).verdict)).toEqual(['cheapest', 'cheapest']);
  expect(['SAS', 'SB', 'SQ'].map((path) => check(path).reason)).toEqual(['wrong-way', 'not-neighbour', 'nowhere']);
  graph.dispose();
});

test('what is no path at all is refused, and so is a disposed grid', () => {
  const { grid, start, goal } = engine.parseMap('S.G');
  for (const path of [undefined, 'RR', [null], [{ x: 0.5, y: 0 }], [[0, 0]]])
    expect(() => grid.checkPath(start, goal, path)).toThrow(EngineError);
  const check = grid.beginCheck(start, goal, [start]);
  grid.dispose();
  expect(() => check.path().next()).toThrow(EngineError);
  expect(() => grid.checkPath(start, goal, [])).toThrow(EngineError);
});
