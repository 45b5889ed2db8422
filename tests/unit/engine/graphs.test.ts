import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EngineError, loadEngine } from '../../../dist/engine.js';
import { courseRules, graphCases, withSpace } from '../../support/inputs/courses';
import { trueCosts } from '../../support/oracles/textbook';

const engine = await loadEngine();

function solve(text, options = {}) {
  const { graph, start, goal } = engine.parseGraph(text);
  const { trace, path, cost } = graph.tracePath(start, goal, options);
  graph.dispose();
  const events = Array.from({ length: trace.length }, (_, i) => trace.event(i));
  const named = (kind, field = 'node') => events.filter((event) => event.kind === kind).map((event) => event[field]);
  return {
    taken: named('take').join(' '),
    bounds: named('round', 'bound'),
    path: path.join(' '),
    cost,
    stop: events.at(-1),
  };
}

describe("Russell and Norvig's Romania", () => {
  const ROMANIA = `
    Arad -- Zerind 75 -- Oradea 71 -- Sibiu 151 -- Fagaras 99 -- Bucharest 211 -- Giurgiu 90
    Arad -- Timisoara 118 -- Lugoj 111 -- Mehadia 70 -- Drobeta 75 -- Craiova 120 -- Pitesti 138
    Arad -- Sibiu 140 -- "Rimnicu Vilcea" 80 -- Pitesti 97 -- Bucharest 101; "Rimnicu Vilcea" -- Craiova 146
    h(Arad) = 366, h(Zerind) = 374, h(Oradea) = 380, h(Sibiu) = 253, h(Fagaras) = 176, h(Giurgiu) = 77
    h(Timisoara) = 329, h(Lugoj) = 244, h(Mehadia) = 241, h(Drobeta) = 242, h(Craiova) = 160, h(Pitesti) = 100
    h("Rimnicu Vilcea") = 193; start Arad; goal Bucharest`;

  test.each(['auto', 'never', 'always'])('A*, revisiting %s', (revisit) => {
    expect(solve(ROMANIA, { revisit })).toMatchObject({
      taken: 'Arad Sibiu Rimnicu Vilcea Fagaras Pitesti Bucharest',
      cost: 418,
    });
  });

  test('greedy search goes by Fagaras, and so does A* that stops when the goal is offered', () => {
    expect(solve(ROMANIA, { algorithm: 'greedy' })).toMatchObject({ taken: 'Arad Sibiu Fagaras Bucharest', cost: 450 });
    expect(solve(ROMANIA, { goalTest: 'generate' }).stop).toMatchObject({
      reason: 'goal-offered',
      node: 'Bucharest',
      g: 450,
    });
  });

  test('IDA* raises its bound to each f that A* takes', () => {
    expect(solve(ROMANIA, { algorithm: 'ida' })).toMatchObject({ bounds: [366, 393, 413, 415, 417, 418], cost: 418 });
  });
});

// Graphs of the shapes that Berkeley's CS188 autograder uses, which accepts either order of successors.
test.each([
  ['A -> B; A -> C; A -> D; C -> G', 'dfs', 'default', 'A D C G', 'A C G'],
  ['A -> B; A -> C; A -> D; C -> G', 'dfs', 'reverse', 'A B C G', 'A C G'],
  ['A -> B; A -> G; A -> D; B -> D; D -> G', 'dfs', 'default', 'A D G', 'A D G'],
  ['A -> B; A -> G; A -> D; B -> D; D -> G', 'dfs', 'reverse', 'A B D G', 'A B D G'],
  ['A -> B; A -> G; A -> D; B -> D; D -> G', 'bfs', 'default', 'A B G', 'A G'],
  ['A -- B; B -- C; C -> A; C -> G', 'dfs', 'default', 'A B C G', 'A B C G'],
])('%s by %s, %s', (edges, algorithm, neighbours, taken, path) => {
  expect(solve(`${edges}; start A; goal G`, { algorithm, neighbours })).toMatchObject({ taken, path });
});

test.each([
  ['bfs', 'S N2 N10 A G'],
  ['dfs', 'S N2 A N10 G'],
  ['iddfs', 'S S N2 N10 S N2 A N10 G'],
])('under ties by name, %s takes the first child by name first', (algorithm, taken) => {
  expect(solve('S -> N10 -> G; S -> N2 -> A; start S; goal G', { algorithm, ties: 'name' }).taken).toBe(taken);
});

test('names are in natural order', () => {
  const names = ['01', '1', '2', '10', 'A', 'a', 'a b', 'a1', 'a2x', 'a10', 'ab', 'B', 'z', 'é', '가', '😀'];
  const edges = names.toReversed().map((name) => `S -> "${name}"`);
  expect(solve(`${edges.join(';')}; node G; start S; goal G`).taken).toBe(`S ${names.join(' ')}`);
});

test('admissible is not enough when closed is final', () => {
  const text = 'S -> A 1 -> C 1 -> G 3; S -> B 1 -> C 2; h(S) = 2, h(A) = 4, h(B) = 1, h(C) = 1; start S; goal G';
  expect(solve(text)).toMatchObject({ taken: 'S B C A C G', cost: 5 });
  expect(solve(text, { revisit: 'never' })).toMatchObject({ taken: 'S B C A G', cost: 6 });
  const { graph } = engine.parseGraph(text);
  const guarantees = (goal) =>
    [{}, { revisit: 'never' }, { weight: 2 }, { heuristic: 'zero' }].map((options) => graph.guarantee(options, goal));
  expect(guarantees('G')).toEqual(['shortest', 'inconsistent', 'weighted', 'shortest']);
  expect(guarantees(undefined)).toEqual(['depends-on-table', 'depends-on-consistency', 'depends-on-table', 'shortest']);
  expect(graph.guarantee({}, 'C')).toBe('overestimates');
});

test('a survey is the truth, and any admissible h gives a cheapest path by default', () => {
  const check = (problem) => (graph, start, goals) => {
    const { nodes, steps, h, options } = problem;
    const truths = trueCosts(nodes, problem);
    const drops = (node) => steps(node).filter(({ to, cost }) => h(node) > cost + h(to));
    const overestimated = nodes.filter((node) => h(node) > truths.get(node));
    expect(graph.survey(goals, options)).toEqual({
      estimate: Float64Array.from(nodes, h),
      remaining: Float64Array.from(truths.values()),
      overestimates: Uint8Array.from(nodes, (node) => overestimated.includes(node)),
      inconsistent: Uint8Array.from(nodes, (node) => drops(node).length > 0),
      inconsistentEdges: nodes
        .flatMap(drops)
        .map(({ edge }) => edge)
        .sort((a, b) => a - b),
      overestimated,
    });
    const { weight, heuristic } = options;
    expect(graph.guarantee({ weight, heuristic }, goals) === 'shortest').toBe(overestimated.length === 0);
    if (overestimated.length === 0)
      expect(graph.findPath(start, goals, { weight, heuristic }).cost).toBe(truths.get(start));
  };
  fc.assert(
    fc.property(graphCases(courseRules(['astar'])), (problem) => withSpace(engine, problem, check(problem))),
    { numRuns: 1000 },
  );
});

test('an event names its edge, even among parallel ones', () => {
  const graph = engine.createGraph({
    edges: [
      ['A', 'A'],
      ['A', 'B', 5],
      ['B', 'A', 2],
    ],
  });
  const { trace } = graph.tracePath('A', 'B');
  graph.dispose();
  const events = Array.from({ length: trace.length }, (_, i) => trace.event(i));
  expect(events.map(({ kind, edge }) => `${kind} ${edge ?? '-'}`).join()).toBe(
    'add -,take -,closed 0,add 1,improve 2,take 2,stop -',
  );
});

test('decimal costs add up exactly, whatever their size', () => {
  expect(solve('S -> B 0.1 -> G 0.2; S -> A 0.3; start S; goal G')).toMatchObject({ taken: 'S B A G', cost: 0.3 });
  expect(solve('S -> G 3e-15; S -> A 1e-15 -> G 1e-15; start S; goal G').cost).toBe(2e-15);
  expect(solve('S -> A 1e12 -> G 0.5; start S; goal G').cost).toBe(1e12 + 0.5);
});

describe('beside a huge cost that stands for "no road"', () => {
  test('small costs are kept', () => {
    const text = 'S -- A 0.004 -- G 0.004; S -- G 0.007; S -- X 1e12; start S; goal G';
    expect(solve(text)).toMatchObject({ path: 'S G', cost: 0.007 });
    const hundred = Array.from({ length: 100 }, (_, i) => `S -- X${i} 1e12`).join(';');
    expect(solve(`S -- A 1.4 -- G 1.4; S -- G 2.6; ${hundred}; start S; goal G`)).toMatchObject({
      path: 'S G',
      cost: 2.6,
    });
    expect(solve('S -- A 2e-200 -- G 2e-200; S -- G 5e-200; S -- X 1e12; start S; goal G').path).toBe('S A G');
  });

  test('decimals still tie, a weight keeps its fraction, and a small overestimate is found', () => {
    const text = 'S -> B 0.1 -> G 0.2; S -> A 0.3; X -> Y 1e12; X -> Z 1e12; start S; goal G';
    expect(solve(text)).toMatchObject({ taken: 'S B A G', cost: 0.3 });
    const { graph } = engine.parseGraph('S -- G 3; h(S) = 3; h(X) = 1e12; S -- X 1e12 -- Y 1e12');
    expect(graph.survey('G', { weight: 1.0001 }).estimate[0]).toBeCloseTo(3.0003, 10);
    expect(engine.parseGraph('S -- G 0.004; h(S) = 0.005; S -- X 1e12').graph.guarantee({}, 'G')).toBe('overestimates');
  });

  test('any mix of sizes gives the cheapest path to twelve digits, and checkPath agrees', () => {
    const node = fc.constantFrom(...'SABCDG');
    const sized = fc.tuple(fc.double({ min: 1, max: 10, noNaN: true }), fc.integer({ min: -15, max: 11 }));
    const cost = fc.oneof(
      fc.constant(1e12),
      fc.integer({ min: 0, max: 9 }).map((n) => n / 1000),
      sized.map(([digits, power]) => digits * 10 ** power),
    );
    const algorithm = fc.constantFrom('astar', 'dijkstra', 'bidirectional');
    const check = (edges, algorithm) => {
      const best = { S: 0 };
      for (let round = 0; round < 6; round++) {
        for (const [from, to, each] of edges)
          best[to] = Math.min(best[to] ?? Infinity, (best[from] ?? Infinity) + each);
      }
      const graph = engine.createGraph({ nodes: [...'SG'], edges, directed: true });
      const { cost: found, path } = graph.findPath('S', 'G', { algorithm });
      if ((best.G ?? Infinity) === Infinity) expect(found).toBe(Infinity);
      else {
        expect(Math.abs(found - best.G)).toBeLessThanOrEqual(best.G * 1e-12);
        expect(graph.checkPath('S', 'G', path).verdict).toBe('cheapest');
      }
      graph.dispose();
    };
    fc.assert(fc.property(fc.array(fc.tuple(node, node, cost), { maxLength: 25, size: 'max' }), algorithm, check), {
      numRuns: 2000,
    });
  });
});

test('an h that is the true cost in floating point is no fault', () => {
  const names = Array.from({ length: 200 }, (_, i) => `N${i}`);
  const edges = names.slice(1).map((name, i) => [name, names[i], 1 / 3]);
  const graph = engine.createGraph({ edges, h: Object.fromEntries(names.map((name, i) => [name, i / 3])) });
  expect(graph.guarantee({ revisit: 'never' }, 'N0')).toBe('shortest');
});

test('options for grids are ignored', () => {
  const text = 'S -- A 2 -- G; S -- B 2 -- G; h(A) = 1; node Z; start S; goal G, Z';
  const forGrids = {
    moves: 8,
    formula: '9 * dx',
    closest: true,
    smooth: true,
    heuristic: 'manhattan',
    ties: 'straight',
    neighbours: 'left',
  };
  expect(solve(text, forGrids)).toEqual(solve(text));
});

test.each([
  [undefined, 'The graph must be an object'],
  [{ edges: 'A B' }, 'edges must be an array'],
  [{ edges: [], direct: true }, 'Unknown option "direct"'],
  [{ edges: [['A', 'B'], null] }, 'edges[1] must be an array'],
  [{ edges: [['A', 'B', -1]] }, 'edges[0][2] must be a number from 0'],
  [{ edges: [['A', 'B', Number.NaN]] }, 'not NaN'],
  [{ edges: [['A', 'B', 1, 'yes']] }, 'edges[0][3] must be one of'],
  [{ edges: [['A']] }, "edges[0]: a node's name"],
  [{ edges: [], nodes: ['two\nlines'] }, "nodes[0]: a node's name"],
  [{ edges: [['A', 'B']], h: { C: 1 } }, 'h: the graph has no node "C"'],
  [{ edges: [['A', 'B']], h: { A: -1 } }, 'h(A) must be a number'],
])('createGraph refuses %j', (data, message) => {
  expect(() => engine.createGraph(data)).toThrow(EngineError);
  expect(() => engine.createGraph(data)).toThrow(message);
});

test('a search refuses an unknown node, and ends with its graph', () => {
  const graph = engine.createGraph({ edges: [['A', 'B']] });
  expect(() => graph.findPath('A', ['B', 'constructor'])).toThrow('goal: the graph has no node "constructor".');
  const search = graph.beginSearch('A', 'B');
  graph.dispose();
  graph.dispose();
  expect(() => search.advance()).toThrow(/cancelled/);
  expect(() => graph.findPath('A', 'B')).toThrow('This graph has been disposed.');
});

test('the memory of a disposed graph is used again', () => {
  const edges = Array.from({ length: 20_000 }, (_, i) => [`N${i}`, `N${i + 1}`]);
  const sizes = Array.from({ length: 12 }, () => {
    const graph = engine.createGraph({ edges, directed: true });
    expect(graph.findPath('N0', 'N20000').cost).toBe(20_000);
    graph.dispose();
    return engine.memoryBytes();
  });
  expect(sizes.at(-1)).toBe(sizes[2]);
});
