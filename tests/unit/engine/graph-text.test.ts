import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EngineError, loadEngine } from '../../../web/engine';
import { isGraphText, readGraphText, writeGraphText } from '../../../web/engine/graph/graph-text';
import { parseWithoutAsking } from '../../../web/spaces/grid/attributes';

const engine = await loadEngine();
const edge = (from, to, cost, directed) => ({ from, to, cost, directed });

test.each([
  ['A -- B', edge('A', 'B', 1, false)],
  ['A--B:3', edge('A', 'B', 3, false)],
  ['A—B = 0', edge('A', 'B', 0, false)],
  ['A - B, .5', edge('A', 'B', 0.5, false)],
  ['A <-> B (2)', edge('A', 'B', 2, false)],
  ['A→B 1e3 # far', edge('A', 'B', 1000, true)],
  ['A-->B// near', edge('A', 'B', 1, true)],
  ['A—>B', edge('A', 'B', 1, true)],
  ['A <- B 2;;', edge('B', 'A', 2, true)],
  ['\ufeff“New York” -> ‘São Paulo’', edge('New York', 'São Paulo', 1, true)],
  ["Cluj-Napoca->A' 2", edge('Cluj-Napoca', "A'", 2, true)],
  ['start -> h 2', edge('start', 'h', 2, true)],
  ['1 -- 2 3', edge('1', '2', 3, false)],
  ['"a;#\\"" -- 서울', edge('a;#"', '서울', 1, false)],
])('%s is an edge', (text, expected) => {
  expect(readGraphText(text).edges).toEqual([expected]);
  expect(isGraphText(text)).toBe(true);
});

test('what is said of a node may come before its edges', () => {
  expect(readGraphText('Start: B\r\nh(A)=3\rat(A) = -1.5, 40\nnode Z; goals A, Z\nB -> A 2 -- C')).toEqual({
    nodes: [{ name: 'Z' }, { name: 'B' }, { name: 'A', h: 3, at: { x: -1.5, y: 40 } }, { name: 'C' }],
    edges: [edge('B', 'A', 2, true), edge('A', 'C', 1, false)],
    start: 'B',
    goals: ['A', 'Z'],
  });
});

test.each([
  ['A -- B -3', 'Line 2: expected a number from 0 to 1000000000000, not "-3"'],
  ['A -- B −3', 'not "-3"'],
  ['h(X) = many', 'Line 2: expected a number'],
  ['h(C) = 1', 'Line 2: no edge or "node" line names "C"'],
  ['goal X, C', 'Line 2: no edge or "node" line names "C"'],
  ['start X; start Y', 'Line 2: a second start'],
  ['A ->', 'Line 2: something is missing'],
  ['A B 3', 'Line 2: did not expect "A"'],
  ['A -> "B', 'Line 2: did not expect "\\""'],
  ['A -> ""', 'Line 2: did not expect'],
  ['A -> B 1 2', 'Line 2: did not expect "2"'],
])('%s is refused with its line', (line, message) => {
  expect(() => readGraphText(`X -- Y\r\n${line}\nY -- Z`)).toThrow(message);
});

const names = fc.oneof(
  fc.constantFrom('start', 'goal', 'h', 'at', 'node', '__proto__', '1', '-', '--', 'a--b', ' ', "'", '\\', '”', '//'),
  fc.string({ unit: 'binary', minLength: 1 }).filter((name) => !/[\n\r]/.test(name)),
  fc.string({ unit: fc.constantFrom(...'ab가 "“‘’\'\\;#-><.e1\u2028'), minLength: 1 }),
);
const number = (min) => fc.double({ min, max: 1e12, noNaN: true }).map((value) => value + 0);

const descriptions = fc.uniqueArray(names, { minLength: 1 }).chain((all) => {
  const name = fc.constantFrom(...all);
  const at = fc.record({ x: number(-1e12), y: number(-1e12) });
  return fc.record(
    {
      nodes: fc.tuple(
        ...all.map((own) => fc.record({ name: fc.constant(own), h: number(0), at }, { requiredKeys: ['name'] })),
      ),
      edges: fc.array(fc.record({ from: name, to: name, cost: number(0), directed: fc.boolean() })),
      start: name,
      goals: fc.array(name, { maxLength: 3 }),
    },
    { requiredKeys: ['nodes', 'edges', 'goals'] },
  );
});

test('what is written is read back, with or without positions', () => {
  const check = (graph) => {
    const text = writeGraphText(graph, { positions: true });
    expect(readGraphText(text)).toEqual(graph);
    expect(isGraphText(text)).toBe(true);
    const nodes = graph.nodes.map((node) => ({ ...node, at: undefined }));
    expect(readGraphText(writeGraphText(graph, { positions: false }))).toEqual({ ...graph, nodes });
    const parsed = engine.parseGraph(text);
    expect(parsed.graph.nodes).toEqual(nodes.map(({ name }) => name));
    parsed.graph.dispose();
  };
  fc.assert(fc.property(descriptions, check), { numRuns: 1000 });
});

const PIECES = [...'SG.#01 \n/;,-=()[]"', '--', '->', 'node ', 'h', 'start ', '[[0,1],[1,0]]', '//', 'grid'];
const jumbles = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(''));

function succeeds(read) {
  try {
    read();
    return true;
  } catch (error) {
    expect(error).toBeInstanceOf(EngineError);
    return false;
  }
}

test('any text is read or refused, and a plain map is never taken for a graph', () => {
  const check = (text) => {
    if (succeeds(() => readGraphText(text))) expect(isGraphText(text)).toBe(readGraphText(text).nodes.length > 0);
    // A map that stands in a comment, a name or empty statements can be read either way.
    if (/(#|\/\/|").*\[|^\s*(#|\/\/|;)/m.test(text)) return;
    // A dash is floor in some mazes, but is no symbol of a plain map.
    if (text.includes('-')) return;
    if (succeeds(() => parseWithoutAsking(engine, text).grid.dispose())) expect(isGraphText(text)).toBe(false);
  };
  fc.assert(fc.property(jumbles, check), { numRuns: 30_000 });
});
