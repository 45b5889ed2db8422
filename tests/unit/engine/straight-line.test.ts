import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EngineError, loadEngine } from '../../../dist/engine.js';
import { metresBetween } from '../../support/inputs/streets';

const engine = await loadEngine();
const STRAIGHT = { heuristic: 'straight-line' };

function using(data, use) {
  const graph = engine.createGraph(data);
  try {
    return use(graph);
  } finally {
    graph.dispose();
  }
}

/** Floyd and Warshall's. */
function allCosts(nodes, edges) {
  const costs = nodes.map((_, i) => nodes.map((_, j) => (i === j ? 0 : Infinity)));
  for (const [from, to, cost, isDirected] of edges) {
    costs[from][to] = Math.min(costs[from][to], cost);
    if (!isDirected) costs[to][from] = Math.min(costs[to][from], cost);
  }
  for (const via of nodes)
    for (const i of nodes) for (const j of nodes) costs[i][j] = Math.min(costs[i][j], costs[i][via] + costs[via][j]);
  return costs;
}

const degrees = (limit) => fc.integer({ min: -100 * limit, max: 100 * limit }).map((n) => n / 100);
const cases = fc.tuple(fc.integer({ min: 2, max: 9 }), fc.boolean()).chain(([count, geographic]) => {
  const node = fc.nat(count - 1).map(String);
  const cost = fc.oneof(
    fc.nat(50),
    fc.nat(1e6).map((n) => n / 1000),
  );
  return fc.record({
    geographic: fc.constant(geographic),
    points: fc.array(fc.tuple(degrees(180), degrees(90)), { minLength: count, maxLength: count }),
    edges: fc.array(fc.tuple(node, node, cost, fc.boolean()), { maxLength: 20 }),
    start: node,
    goals: fc.array(node, { minLength: 1, maxLength: 3 }),
  });
});
const dataOf = ({ points, edges, geographic }) => ({
  nodes: Object.keys(points),
  edges,
  at: { ...points },
  geographic,
});

test('the straight line is consistent for any goals, and the path is a cheapest one', () => {
  fc.assert(
    fc.property(cases, fc.constantFrom('astar', 'bidirectional', 'ida'), (given, algorithm) => {
      const { start, goals, edges } = given;
      const data = dataOf(given);
      const costs = allCosts(data.nodes, edges);
      const truthOf = (node) => Math.min(...goals.map((goal) => costs[node][goal]));
      using(data, (graph) => {
        const { cost, status } = graph.findPath(start, goals, { ...STRAIGHT, algorithm });
        if (truthOf(start) < Infinity) expect(cost).toBeCloseTo(truthOf(start), 6);
        else expect(status).toBe('unreachable');
        const { estimate, overestimated, inconsistentEdges } = graph.survey(goals, STRAIGHT);
        expect(data.nodes.filter((node) => estimate[node] > truthOf(node) + 1e-6)).toEqual([]);
        expect([overestimated, inconsistentEdges]).toEqual([[], []]);
        expect(graph.guarantee(STRAIGHT, goals)).toBe('shortest');
      });
    }),
    { numRuns: 1500 },
  );
});

test('the largest component is the largest set of nodes that all reach one another', () => {
  fc.assert(
    fc.property(cases, (given) => {
      const data = dataOf(given);
      const costs = allCosts(data.nodes, given.edges);
      const partOf = (a) => data.nodes.filter((b) => costs[a][b] + costs[b][a] < Infinity).map(Number);
      const found = using(data, (graph) => [...graph.largestComponent().sort()]);
      expect(found).toEqual(partOf(found[0]));
      expect(found.length).toBe(Math.max(...data.nodes.map((node) => partOf(node).length)));
    }),
  );
});

const TRIANGLE = {
  at: { S: [0, 0], A: [30, 0], G: [30, 40] },
  edges: [
    ['S', 'A', 60],
    ['A', 'G', 20],
    ['S', 'G', 500],
  ],
};

test('it is scaled by the edge that covers distance most cheaply', () => {
  using(TRIANGLE, (graph) => {
    expect([...graph.survey('G', STRAIGHT).estimate]).toEqual([25, 20, 0]);
    expect(graph.tracePath('S', 'G', STRAIGHT).trace.rules.heuristic).toMatchObject([
      { kind: 'straight-line', straight: 0.5 },
    ]);
    expect(graph.guarantee({ ...STRAIGHT, weight: 2 }, 'G')).toBe('weighted');
  });
});

test('on the globe it follows a great circle, over the date line too', () => {
  const at = { Seoul: [126.98, 37.57], Suva: [178.44, -18.14], Apia: [-171.76, -13.83] };
  const flight = (from, to) => [from, to, metresBetween(at[from], at[to]) / 1000];
  using({ at, geographic: true, edges: [flight('Seoul', 'Suva'), flight('Suva', 'Apia')] }, (graph) => {
    const { estimate } = graph.survey('Apia', STRAIGHT);
    expect(estimate[0]).toBeCloseTo(flight('Seoul', 'Apia')[2], 5);
    expect(estimate[1]).toBeCloseTo(flight('Suva', 'Apia')[2], 5);
  });
});

test('it is the usual h only where positions are given and a table is not', () => {
  const hOfStart = (graph) => graph.survey('G').estimate[0];
  expect(using(TRIANGLE, hOfStart)).toBe(25);
  expect(using({ ...TRIANGLE, h: { S: 7 } }, hOfStart)).toBe(7);
  const { graph } = engine.parseGraph('S -- G 50; at(S) = 0, 0; at(G) = 30, 40');
  expect([hOfStart(graph), graph.survey('G', STRAIGHT).estimate[0]]).toEqual([0, 50]);
  graph.dispose();
});

test('a missing or impossible position is named', () => {
  using({ ...TRIANGLE, at: { S: [0, 0], G: [1, 1] } }, (graph) => {
    expect(() => graph.findPath('S', 'G', STRAIGHT)).toThrow(/"A" has none/);
    expect(graph.findPath('S', 'G', { ...STRAIGHT, algorithm: 'dijkstra' }).cost).toBe(80);
  });
  for (const at of [{ X: [0, 0] }, { S: [0] }, { S: [0, Number.NaN] }, { S: 3 }, { S: [37, 127] }])
    expect(() => engine.createGraph({ ...TRIANGLE, at, geographic: true })).toThrow(EngineError);
});
