import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EngineError, loadEngine } from '../../../../web/engine';
import { courseRules, graphCases } from '../../../support/inputs/courses';
import { answerKey, TEXTBOOK_ALGORITHMS } from '../../../support/oracles/textbook';

const engine = await loadEngine();
const counting = { successors: (n) => [[n + 1], [2 * n, 1.5]], key: (n) => n };

test("it expands what a textbook's search of the same graph does", () => {
  const byAge = courseRules(TEXTBOOK_ALGORITHMS).filter(
    ({ ties, neighbours }) => ['fifo', 'lifo'].includes(ties) && neighbours !== 'name',
  );
  const property = fc.property(graphCases(byAge), (graph) => {
    const { start, goals, options, steps, data } = graph;
    const key = answerKey(graph, options, 300);
    fc.pre(!key.isCutShort);
    const problem = engine.createProblem({
      successors: (node) => steps(node).map(({ to, cost }) => [to, cost]),
      estimate: (node) => data.h[node],
    });
    const { trace, path } = problem.tracePath(start, (node) => goals.includes(node), options);
    problem.dispose();
    expect(Array.from({ length: trace.expansions }, (_, i) => trace.event(trace.takeIndex(i)).place)).toEqual(
      key.taken,
    );
    expect(path).toEqual(key.path ?? []);
  });
  fc.assert(property, { numRuns: 600 });
});

test('decimal costs tie, and others are not rounded', () => {
  const costOf = (...costs) =>
    engine.createProblem({ successors: (i) => [[i + 1, costs[i]]] }).findPath(0, costs.length).cost;
  expect([costOf(0.1, 0.2), costOf(1e-12), costOf(1e15, 1e15), costOf()]).toEqual([0.3, 1e-12, 2e15, 0]);
  expect(costOf(Math.SQRT2)).toBeCloseTo(Math.SQRT2, 14);
});

test('the path holds the caller’s own states, and a goal is matched by its key', () => {
  const made = new Set();
  const successors = ({ n }) => [[[...made.add({ n: n + 1 })].at(-1)]];
  const { path } = engine.createProblem({ successors }).findPath({ n: 0 }, { n: 3 });
  expect(path.slice(1).map((state) => made.has(state))).toEqual([true, true, true]);
});

test('a goal’s test may come from another frame', () => {
  const isGoal = runInNewContext('(n) => n === 4');
  expect(engine.createProblem(counting).findPath(1, isGoal, { limit: 100 }).path).toEqual([1, 2, 4]);
});

test('states that hold sets are told apart by their items, in any order', () => {
  const successors = ({ keys }) => ['a', 'b', 'c'].map((key) => [{ keys: new Set([...keys, key]) }]);
  const found = engine.createProblem({ successors }).findPath({ keys: new Set() }, { keys: new Set('cba') });
  expect(found).toMatchObject({ cost: 3, expanded: 8 });
});

test('a space with no end stops at the limit', () => {
  const problem = engine.createProblem(counting);
  expect(problem.findPath(1, -1, { limit: 1000 })).toMatchObject({ status: 'limit', expanded: 500 });
  expect(problem.guarantee()).toBe('shortest');
  expect(engine.createProblem({ ...counting, estimate: () => 1 }).guarantee()).toBe('depends-on-formula');
});

test.each(['successors', 'estimate', 'key', 'goal'])('an error in %s comes out as it is, and harms nothing', (name) => {
  const error = new RangeError('mine');
  let isFaulty = true;
  const functions = { ...counting, estimate: () => 0, goal: (n) => n === 100 };
  const failing = (n) => {
    if (isFaulty && n === 20) throw error;
    return functions[name](n);
  };
  const { goal, ...data } = { ...functions, [name]: failing };
  const problem = engine.createProblem(data);
  const attempt = () => expect(() => problem.tracePath(1, goal)).toThrow(error);
  attempt();
  const before = engine.memoryBytes();
  for (let i = 0; i < 2000; i++) attempt();
  expect(engine.memoryBytes()).toBe(before);
  isFaulty = false;
  expect(problem.findPath(1, goal).path).toEqual([1, 2, 3, 6, 12, 24, 25, 50, 100]);
});

test('a function may search, make the memory grow, or dispose of its own problem', () => {
  const inner = engine.createProblem(counting);
  const grids = [];
  const estimate = (n) => {
    if (n % 10 === 0 && grids.length < 3) grids.push(engine.createGrid(4096, 4096));
    expect(() => inner.findPath(1, 2, { algorithm: 'jps' })).toThrow(EngineError);
    return n > 100 ? Infinity : inner.findPath(n, 100).cost;
  };
  expect(engine.createProblem({ ...counting, estimate }).findPath(1, 100)).toMatchObject({ cost: 10.5, expanded: 9 });
  for (const grid of grids) grid.dispose();

  const doomed = engine.createProblem({ successors: (n) => doomed.dispose() ?? [[n + 1]] });
  expect(() => doomed.findPath(0, 5)).toThrow(/cancelled/);
});

test.each([
  [{}, /successors must be a function/],
  [{ ...counting, key: 'id' }, /problem.key must be a function, not "id"/],
  [{ successors: () => undefined }, /result of successors/],
  [{ successors: (n) => [n + 1] }, /\[state, cost\]/],
  [{ successors: () => [[1, -1]] }, /cost of a successor/],
  [{ successors: () => [[1, Number.NaN]] }, /cost of a successor/],
  [{ ...counting, estimate: () => undefined }, /estimate/],
  [{ ...counting, key: (n) => [n] }, /key must be a string or a number/],
])('a faulty problem is named: %#', (data, message) => {
  expect(() => engine.createProblem(data).findPath(0, 5)).toThrow(message);
});
