import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describesNodes, loadGraphReader } from '../../../../web/import/graphs/reading';
import { examples } from '../../../support/doc-examples';
import { choose, doubtsOf, filesOf, readGraph, summary } from '../../../support/graph-readings';
import { dataFolder, dataPath } from '../../../support/test-data';

const DICTIONARY = "g = {'S': {'A': 2}, 'A': {'G': 3}}\n";
const CALLS = "G = nx.Graph()\nG.add_edge('S', 'A', weight=2)\n";

test.each([
  ['S A 2\nA B\nB G 3', /this edge has no cost/, 2],
  ['digraph {\nS -> A [label=2]\nA -> G\n}', /this edge has no cost/, 3],
  ['digraph {\nA -> B [label=yes]\n}', /"label", which was not used/, 2],
  ['digraph {\nA -> B [label=2, toll=5]\n}', /"toll", which was not used/, 2],
  ['from,to,miles,toll\nS,A,2,5', /"toll", which was not used/, 2],
  ['Oslo Bergen\nRome Milan\nMilan Turin\nTurin Rome', /"Oslo Bergen" was not used/, 1],
  ['S A 2 7\nA G 3 8', /column 4/, 1],
  ['from,to,time\nS,A,3 min\nA,G,1 h', /different units \(min, h\)/, 2],
  ['S A 2\nA G 3\n\nS 4\nX 3', /no edge leads to or from "X"/, 5],
  ['S A 2\nA G 3\nstart: Q', /no node "Q"/, 3],
  ['S A 2\nA G 3\nA is closed on Sundays', /"A is closed on Sundays" was not used/, 3],
  ['3 3\nS A 2\nA G 3', /says 3 edges, but the list has 2/, 1],
  ['2 2\nS A 2\nA G 3', /says 2 nodes/, 1],
  ['1 2 3\n4 5 6\n7 8 9', /diagonal is not empty/, 1],
  ['graph { A -- B }\ngraph { C -- D }', /2 graphs/, 2],
  [`${DICTIONARY}h1 = {'S': 1}\nh2 = {'S': 2}`, /"h2" \(line 3\) were not used/, 3],
  [`${DICTIONARY}people = {'S': 10, 'A': 20, 'G': 5}`, /"people" \(line 2\) were not used/, 2],
  [`${DICTIONARY}del g['S']['A']`, /was not used/, 2],
  [`${DICTIONARY}for a in g:\n  for b in g[a]:\n    g[b][a] = g[a][b]`, /was not used/, 4],
  [`${DICTIONARY}def h(n):\n  if n == 'S': return 4\n  return 0`, /was not used/, 3],
  [`${CALLS}G['S']['A']['weight'] = 7`, /was not used/, 3],
  [`${CALLS}for u, v in G.edges:\n  G[u][v]['weight'] = roll()`, /was not used/, 4],
  [`${CALLS}G.road('A', 'G', 4)`, /was not used/, 3],
  ["g = {'S': ['A'], 'A': ['G']}\nlengths = {'SA': 2, 'AG': 3}", /was not used/, 2],
  ['4 3\n1 2 5\n2 3 6\n3 4 1\n9 6 1 0', /were read as h/, 5],
  ['from,to,cost\n"Old\nMill",A,2\nA,G,3', /was not used/, 2],
  [`${CALLS}G.remove_edge('S', 'A')`, /was not used/, 3],
  [`${CALLS}for i in range(3):\n  G.add_edge(i, i + 1)`, /was not used/, 4],
  [`${CALLS}G.add_edge('A', 'G')`, /this edge has no cost/, 3],
])('%j is in doubt', async (text, message, line) => {
  const { doubts } = await readGraph(text);
  const others = doubts.filter(({ lines }) => lines.length > 0);
  expect(others.map(({ say }) => say('en'))).toEqual([expect.stringMatching(message)]);
  expect(others[0].lines[0]).toMatchObject({ file: 0, first: line });
  expect(others[0].say('ko')).toMatch(/[가-힣]/);
});

describe('choices', () => {
  test('an answer removes its own doubt, and keeps the answers before it', async () => {
    const first = await readGraph('from,to,miles,toll\nS,A,2,5\nA,S,2,5\nA,G,3,0');
    expect(first.doubts).toHaveLength(2);
    const second = choose(first, 'Cost', 'toll');
    expect(doubtsOf(second)).toEqual([expect.stringMatching(/one way or both/)]);
    const third = choose(second, 'Edges go', 'Both ways');
    expect(summary(third)).toBe('S-A:5 A-G:0');
    expect(third.questions.map(({ summary }) => summary('en'))).toEqual(['Cost: "toll".', 'Edges go both ways.']);
    expect(summary(first.with(JSON.parse(JSON.stringify(third.choices))))).toBe('S-A:5 A-G:0');
  });

  test('direction is offered unless each edge has an arrow', async () => {
    expect(summary(choose(await readGraph(DICTIONARY), 'Edges go', 'Both ways'))).toBe('S-A:2 A-G:3');
    expect(summary(choose(await readGraph('S A 2\nA S 2'), 'Edges go', 'One way'))).toBe('S>A:2 A>S:2');
    expect((await readGraph('digraph { A -> B }')).questions).toEqual([]);
  });

  test('pairs of numbers that fit in either order are a question', async () => {
    const reading = await readGraph('graph = {0: [(1, 2)], 1: [(2, 3)], 2: [], 3: []}');
    expect(doubtsOf(reading)).toEqual([expect.stringMatching(/\(node, cost\) or \(cost, node\)/)]);
    expect(summary(reading)).toBe('! 0>1:2 1>2:3');
    expect(summary(choose(reading, 'Graph', '(cost, node)'))).toBe('0>2:1 1>3:2');
  });

  test('beside a call for a two-way edge, a plain call is guessed to be one-way', async () => {
    const { graph } = await readGraph('g.addEdge("S", "A", 2);\ng.addUndirectedEdge("A", "G", 3);');
    expect(graph.edges.map(({ directed }) => directed)).toEqual([true, false]);
  });

  test('a column of h is offered under its own heading', async () => {
    const { questions } = await readGraph(['S -> A 2', 'city,sld\nS,2\nA,0']);
    expect(questions.at(-1).summary('en')).toBe('h: "sld" (file2, line 2).');
  });

  test('another choice may mend a refusal', async () => {
    const refusal = await readGraph(`${DICTIONARY}h = {'S': -1}`);
    expect(refusal.fault.lines).toEqual([{ file: 0, first: 2, last: 2 }]);
    expect(summary(choose(refusal, 'h', 'none'))).toBe('S>A:2 A>G:3');
  });

  test('those made before a file was added still hold, and its h is used', async () => {
    const text = 'S A 2\nA G 3\n\nS 1';
    const { choices } = choose(choose(await readGraph(text), 'h', 'none'), 'Edges go', 'One way');
    const both = (await readGraph([text, 'S 4\nA 3'])).with(choices);
    expect(summary(both)).toBe('! S>A:2 A>G:3 h(S)=4 h(A)=3');
    expect(both.used).toEqual([
      { file: 0, first: 1, last: 2 },
      { file: 1, first: 1, last: 2 },
    ]);
  });

  test('graphs on one line, with no names, can be told apart', async () => {
    const { questions, with: reread } = await readGraph('[{"S": {"A": 2}, "A": {}}, {"X": {"Y": 3}, "Y": {}}]');
    expect(questions[0].options.map(({ choices }) => summary(reread(choices)))).toEqual(['S>A:2', 'X>Y:3']);
  });

  test('two graphs are a question, and a file that gives nothing is a doubt', async () => {
    const two = await readGraph(['S -> A 2', 'X -> Y 3']);
    expect(summary(two)).toBe('! S>A:2');
    expect(summary(choose(two, 'Graph', 'file2'))).toBe('X>Y:3');
    expect(doubtsOf(await readGraph(['S -> A 2', 'Hello']))).toEqual(['Nothing in file2 was used.']);
  });
});

test.each([
  ['S A 2\nA G 3', true],
  ['from,to\n1,2\n2,3', true],
  ['4 2\n1 2 5\n2 3 6', true],
  ['graph = [[0, 1], [1, 0]]', true],
  ['edges = [[0, 1, 4], [1, 2, 3], [0, 2, 7]]', true],
  ['1 2 10\n2 3 20\n3 1 30', false],
  ['0 1\n1 0', false],
  ['0,2,0\n2,0,3\n0,3,0', false],
  ['3 3\n1 0 1\n1 1 1\n0 0 1', false],
  ['{"maze": [[0,1],[1,0]]}', false],
  ['graph = [[1, 0, 1], [1, 1, 1], [0, 0, 1]]', false],
  ['Maze - easy\n#####\n#S.G#', false],
])('%j is declared: %s', async (text, isDeclared) => {
  expect(await readGraph(text)).toMatchObject({ isDeclared, graph: {} });
});

test.each([
  ['S 4\nA 3', true],
  ['node,x,y\nS,0,0\nA,1,1\nG,2,0', true],
  ['h(S) = 4\nh(A) = 3', true],
  ['{"S": 4, "A": 3}', true],
  ['node,h\nA,3\nS,4', true],
  ['Node\th\nA\t3\nS\t4', true],
  ['node,x,y\nA,3,1\nS,4,2\nG,0,0', true],
  ['X 4\nY 3', false],
  ['S A 2\nA G 3\n\nS 4\nA 3', false],
  ['S.G\n.#.', false],
  ['1 0 1', false],
])('%j describes the nodes on show: %s', async (text, expected) => {
  const { graph } = await readGraph('S -> A -> G');
  expect(await describesNodes(filesOf(text), graph)).toBe(expected);
});

describe('no map is declared to be a graph', () => {
  async function declaredAmong(texts) {
    const readings = await Promise.all(texts.map(readGraph));
    return texts.filter((_, i) => readings[i]?.isDeclared).map((text) => text.slice(0, 200));
  }

  test('among the maps in the docs', async () => {
    expect(await declaredAmong(examples('map').map(({ code }) => code))).toEqual([]);
  });

  test.skipIf(!dataFolder).each(['typed', 'as-written'])('in maps/%s', { timeout: 60_000 }, async (folder) => {
    const paths = readdirSync(dataPath(`maps/${folder}`), { recursive: true })
      .map((name) => dataPath(`maps/${folder}/${name}`))
      .filter((path) => statSync(path).isFile());
    expect(paths).not.toEqual([]);
    expect(await declaredAmong(paths.map((path) => readFileSync(path, 'utf8')))).toEqual([]);
  });
});

const expected = dataFolder ? JSON.parse(readFileSync(dataPath('readings/expected.json'), 'utf8')).inputs : {};

test.skipIf(!dataFolder).each(Object.entries(expected).filter(([, { type }]) => type === 'graph'))(
  'readings/%s',
  async (names, { edges, directed, h = {} }) => {
    const files = names
      .split(' + ')
      .map((name) => ({ name, text: readFileSync(dataPath(`readings/${name}`), 'utf8') }));
    const { graph } = (await loadGraphReader(files))(files);
    const arcs = (list) =>
      list
        .flatMap(([a, b, cost, isOneWay]) => [`${a} ${b} ${cost}`, ...(isOneWay ? [] : [`${b} ${a} ${cost}`])])
        .sort();
    expect(arcs(graph.edges.map(Object.values))).toEqual(
      arcs(edges.map((edge) => [...edge, directed ?? graph.edges[0].directed])),
    );
    expect(Object.fromEntries(graph.nodes.flatMap((node) => ('h' in node ? [[node.name, node.h]] : [])))).toEqual(h);
  },
);
