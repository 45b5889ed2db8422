import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, EngineError, isRefusal, loadEngine } from '../../../dist/engine.js';
import { OPENING_KINDS } from '../../../web/engine/trace/events';
import { courseRules, graphCases, gridCases, withSpace } from '../../support/inputs/courses';
import { answerKey, TEXTBOOK_ALGORITHMS, trueCosts } from '../../support/oracles/textbook';

const engine = await loadEngine();

const eventsOf = (trace) => Array.from({ length: trace.length }, (_, i) => trace.event(i));
const ALONG_EDGES = ALGORITHMS.filter((name) => name !== 'theta');
const takesOf = (trace) => eventsOf(trace).filter(({ kind }) => kind === 'take');
const holds = (cases, numRuns, check) =>
  fc.assert(
    fc.property(cases, (problem) => withSpace(engine, problem, (...given) => void check(problem, ...given))),
    { numRuns },
  );

describe.each([
  ['a graph', graphCases],
  ['a grid', gridCases],
])('on %s', (_, cases) => {
  test.each(TEXTBOOK_ALGORITHMS)("%s gives the textbook's order, path and cost under any rules", (algorithm) => {
    const maxTakes = 120;
    holds(cases(courseRules([algorithm])), 1000, (problem, space, start, goals) => {
      const key = answerKey(problem, problem.options, maxTakes);
      const search = space.beginTrace(start, goals, problem.options);
      const result = search.advance(key.isCutShort ? maxTakes : maxTakes + 1);
      expect(takesOf(search.trace).map(({ place }) => place)).toEqual(key.taken.map(problem.placeOf));
      if (key.isCutShort) return;
      expect(result).toMatchObject({ path: key.path.map(problem.placeOf), cost: key.cost, expanded: key.taken.length });
      expect(space.findPath(start, goals, problem.options)).toEqual(result);
    });
  });

  test('a guarantee, a refusal, a path and "unreachable" are all true', () => {
    holds(cases(courseRules(ALONG_EDGES)), 6000, (problem, space, start, goals) => {
      const guarantee = space.guarantee(problem.options, goals);
      const search = space.beginSearch(start, goals, problem.options);
      if (isRefusal(guarantee)) return expect(() => search.advance()).toThrow(EngineError);
      const result = search.advance(3000);
      if (!result || result.status === 'limit') return;
      const cheapest = trueCosts(problem.nodes, problem).get(problem.start);
      expect(result.status).toBe(cheapest === Infinity ? 'unreachable' : 'found');
      if (guarantee === 'shortest') expect(result.cost).toBe(cheapest);
      const nodes = result.path.map((place) =>
        problem.nodes.find((node) => JSON.stringify(problem.placeOf(node)) === JSON.stringify(place)),
      );
      for (const [i, node] of nodes.slice(1).entries())
        expect(problem.steps(nodes[i]).map(({ to }) => to)).toContain(node);
      if (nodes.length > 0) expect([nodes[0], problem.goals.includes(nodes.at(-1))]).toEqual([problem.start, true]);
    });
  });

  test('the look-ups of a trace agree with a replay of its events', () => {
    holds(cases(courseRules(ALONG_EDGES)), 1500, (problem, space, start, goals) => {
      fc.pre(!isRefusal(space.guarantee(problem.options, goals)));
      const search = space.beginTrace(start, goals, problem.options);
      search.advance(25);
      replay(search.trace);
    });
  });
});

/** A take is the first of its side in `waiting`, and says truly what put it there. */
function expectChoice(trace, take) {
  const [first, ...others] = trace.waiting(take.index).filter(({ side }) => side === take.side);
  expect(first).toEqual(trace.entry(take));
  expect(take.runnerUp?.index).toBe(others[0]?.index);
  const key = trace.rules.order.find((name) => name.length === 1 && others[0] && first[name] !== others[0][name]);
  const byNumbers = key && (key === 'h' && trace.rules.order[0] === 'f' ? 'low-h' : 'priority');
  if (!others[0]) expect(take.decidedBy).toBe('alone');
  else if (take.decidedBy === 'depth') expect(trace.rules.order[0]).toBe('depth');
  else if (byNumbers) expect(take.decidedBy).toBe(byNumbers);
  else expect(trace.rules.order.map((name) => name.replace('-parent', ''))).toContain(take.decidedBy);
}

function replay(trace) {
  const fates = new Map();
  const labels = new Map();
  let expanding: unknown;
  for (const event of eventsOf(trace)) {
    const { index, kind, place, side } = event;
    const key = `${side} ${trace.indexOf(place)}`;
    if (kind === 'round') {
      expanding = undefined;
      labels.clear();
      for (const entry of fates.keys()) fates.set(entry, 'forgotten');
      expect(trace.round(index + 1)).toEqual(event);
    } else if (kind === 'take' || kind === 'drop') {
      const entry = trace.entry(event);
      expect(fates.get(entry.index)).toBe('open');
      expect([entry.place, entry.g, entry.parent, entry.edge, trace.cause(entry)]).toEqual([
        place,
        event.g,
        event.parent,
        event.edge,
        trace.cause(event),
      ]);
      fates.set(entry.index, kind === 'take' ? 'taken' : 'dropped');
      labels.set(key, entry.index);
    } else if (OPENING_KINDS.includes(kind)) {
      expect([trace.cause(event), event.parent]).toEqual([expanding, expanding?.place]);
      if (kind === 'improve' || kind === 'lift') fates.set(labels.get(key), 'beaten');
      fates.set(index, 'open');
      labels.set(key, index);
    }
    expect(trace.label(place, side, index + 1)?.index).toBe(labels.get(key));
    if (kind !== 'take') continue;
    expanding = event;
    expectChoice(trace, event);
    expect([...fates.keys()].map((entry) => trace.fate({ index: entry }, index + 1))).toEqual([...fates.values()]);
    expect(trace.open(index + 1).map((entry) => entry.index)).toEqual(
      [...fates.keys()].filter((entry) => fates.get(entry) === 'open'),
    );
  }
}

describe('limits', () => {
  test.each([
    ['a tree search round a cycle', { algorithm: 'dfs', revisit: 'always' }],
    ['a tree search that fans out', { algorithm: 'bfs', revisit: 'always' }],
    ['IDA*', { algorithm: 'ida' }],
    ['iterative deepening', { algorithm: 'iddfs' }],
  ])('%s stops after a million neighbours', (_, options) => {
    const { grid, start, goal } = engine.parseMap(
      `S${'........../'.repeat(9).slice(1)}########../.......#../G......#..`,
    );
    const { status, cost, path, trace } = grid.tracePath(start, goal, { ...options, closest: false });
    expect([status, cost, path, trace.event(trace.length - 1).reason]).toEqual(['limit', Infinity, [], 'limit']);
    expect(trace.length).toBeLessThan(2_100_000);
    grid.dispose();
  });

  test('so does A* that would reopen nodes exponentially often', () => {
    // At each stage the cheaper way looks worse, and saves more than all later stages together.
    const stages = Array.from({ length: 30 }, (_, i) => [i, 2 ** (30 - i)]);
    const graph = engine.createGraph({
      nodes: ['G'],
      edges: stages.flatMap(([i, saving]) => [
        [`N${i}`, `N${i + 1}`, saving],
        [`N${i}`, `D${i}`, 0],
        [`D${i}`, `N${i + 1}`, 0],
      ]),
      directed: true,
      h: Object.fromEntries(stages.map(([i, saving]) => [`D${i}`, 4 * saving])),
    });
    expect(graph.findPath('N0', 'G').status).toBe('limit');
    expect(graph.findPath('N0', 'G', { revisit: 'never' }).status).toBe('unreachable');
  });

  test('a beam that loses the way does not call the goal unreachable', () => {
    const { graph, start, goal } = engine.parseGraph('S -> A; S -> B; B -> G; h(B) = 1; start S; goal G');
    const { status, trace } = graph.tracePath(start, goal, { algorithm: 'beam', beamWidth: 1 });
    expect(
      eventsOf(trace)
        .map(({ kind, node }) => `${kind} ${node}`)
        .join(),
    ).toBe('add S,take S,add A,add B,drop B,take A,stop S');
    expect([status, trace.event(6).reason]).toEqual(['limit', 'exhausted']);
  });
});

describe('grids', () => {
  test.each(['astar', 'dijkstra', 'bfs', 'greedy', 'bidirectional'])(
    'straight ties keep %s on its row',
    (algorithm) => {
      const grid = engine.createGrid(150, 80);
      const { path } = grid.findPath(
        { x: 8, y: 38 },
        { x: 98, y: 38 },
        { algorithm, moves: 8, diagonalCost: 1, ties: 'straight' },
      );
      expect(path).toEqual(Array.from({ length: 91 }, (_, i) => ({ x: 8 + i, y: 38 })));
      grid.dispose();
    },
  );

  test('the general search does what the fast runs do', () => {
    const fast = ['astar', 'dijkstra', 'bfs', 'dfs', 'greedy', 'bidirectional'];
    const rules = fc.record({
      algorithm: fc.constantFrom(...fast),
      neighbours: fc.constant('default'),
      formula: fc.constantFrom('', 'dx * (y % 2)'),
    });
    holds(gridCases(rules), 1000, (problem, grid, start, [goal]) => {
      fc.pre(problem.start !== problem.goals[0]);
      // With four moves, putting a diagonal first changes nothing but who searches.
      const traced = (neighbours) =>
        eventsOf(grid.tracePath(start, goal, { ...problem.options, moves: 4, neighbours }).trace);
      expect(traced('up-left')).toEqual(traced('default'));
    });
  });

  test('goals that are walls are left out, and `closest` goes to the nearest of all', () => {
    const { grid, start } = engine.parseMap('#.#...S..#.');
    const at = (...xs) => xs.map((x) => ({ x, y: 0 }));
    expect(grid.findPath(start, at(9, 3)).path.at(-1)).toEqual({ x: 3, y: 0 });
    expect(grid.findPath(start, at(9, 2)).status).toBe('goal-blocked');
    expect(grid.findPath(start, at(0, 9), { closest: true })).toMatchObject({ status: 'partial', cost: 2 });
  });

  test('directions that `neighbours` leaves out follow clockwise', () => {
    const { grid, start, goal } = engine.parseMap('.../.S./..G');
    const { trace } = grid.tracePath(start, goal, { neighbours: ' left,down ' });
    expect(trace.rules.neighbours).toEqual(['left', 'down', 'up', 'right']);
    expect([2, 3, 4, 5].map((index) => trace.nodeAt(index))).toEqual([3, 7, 1, 5]);
    expect(() => grid.findPath(start, goal, { neighbours: 'up name' })).toThrow(/must be one of up, up-right/);
  });
});
