import { readdirSync, readFileSync, statSync } from 'node:fs';
import { tokenizer } from 'acorn';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../../../dist/engine.js';
import { describeFailure } from '../../../../web/formats/file-error';
import { GraphFileError, readGraph } from '../../../../web/import/graphs';
import { examples } from '../../../support/doc-examples';
import { dataFolder, dataPath, readData } from '../../../support/test-data';

const engine = await loadEngine();
const RUNS = { seed: 14, numRuns: 300 };

/** Edges, h and markers on one line. A graph that asks for its direction is shown directed, after a "?". */
function summary(text) {
  const reading = readGraph(text);
  if (!reading) return undefined;
  const { nodes, edges } = reading.graph(true);
  return [
    ...(reading.saysDirection ? [] : ['?']),
    ...edges.map(({ from, to, cost, directed }) => `${from}${directed ? '>' : '-'}${to}:${cost}`),
    ...nodes.flatMap(({ name, h }) => (h === undefined ? [] : `h(${name})=${h}`)),
    ...(reading.start ? [`start=${reading.start}`] : []),
    ...reading.goals.map((goal) => `goal=${goal}`),
  ].join(' ');
}

const ASKS = '? S>A:2 A>G:3';
const ONE_WAY = 'S>A:2 A>G:3';
const BOTH_WAYS = 'S-A:2 A-G:3';
const H = 'h(S)=4 h(A)=3';

const SAMPLES = {
  'edge-list': [
    ['S A 2\nA G 3', ASKS],
    ['3 2\nS A 2\nA G 3', ASKS],
    ['2\nS A 2\nA G 3', ASKS],
    ['3\n2\nS A 2\nA G 3', ASKS],
    ['Week 3 exercise\n\n# roads\n  S  A  2 # the first\n\n  A  G  3\nEND OF INPUT', ASKS],
    ['```\nfrom to cost\nS A 2\nA G 3\n```', ASKS],
    ["S A {'weight': 2}\nA G {'weight': 3}", ASKS],
    ['directed\nS A 2\nA G 3\nstart S\ngoals: G, A', `${ONE_WAY} start=S goal=G goal=A`],
    ['# Undirected graph\nS A 2\nA G 3', BOTH_WAYS],
    ['S A 2\nA S 2\nA G 3\nG A 3', BOTH_WAYS],
    ['S A 2\nA G 3\n\nS 4\nA 3', `${ASKS} ${H}`],
    ['Heuristics:\nS: 4\nA = 3\nEdges:\nS A 2\nA G 3', `${ASKS} ${H}`],
    ['S A 2\nA G 3\nh(S) = 4, h(A) = 3', `${ASKS} ${H}`],
    ['S A 2\nA G 3\nh: S=4, A=3', `${ASKS} ${H}`],
    ['S A 2\nA G 3\n\nnode S A\nh 4 3', `${ASKS} ${H}`],
    ['S A 2,5\nA G 3,5', '? S>A:2.5 A>G:3.5'],
    ['A B 3', '? A>B:3'],
    ['A B\nB C', '? A>B:1 B>C:1'],
    ['start A 2\nA goal 3', '? start>A:2 A>goal:3'],
    ['4 3\n0 1\n1 2\n2 3', '? 0>1:1 1>2:1 2>3:1'],
    ['3 2\n0 1 10\n1 2 20\n0 2', '? 0>1:10 1>2:20 start=0 goal=2'],
    ['1 2 10\n2 3 20\n3 1 30', '? 1>2:10 2>3:20 3>1:30'],
    ['"New York" 서울 2\n서울 Iași 3', '? New York>서울:2 서울>Iași:3'],
    ["edges = [('S', 'A', 2), ('A', 'G', 3)]", ASKS],
    ["g = nx.Graph()\ng.add_edge('S', 'A', weight=2)\ng.add_edge('A', 'G', weight=3)", BOTH_WAYS],
    [
      '{"directed": true, "nodes": [{"id": "S", "h": 4}, {"id": "A", "h": 3}], "links": [{"source": "S", "target": "A", "weight": 2}, {"source": "A", "target": "G", "weight": 3}]}',
      `${ONE_WAY} ${H}`,
    ],
    ['start_state: S\ngoal_states: G A\nS 0:S->A A 2.0\nA 0:A->G G 3.0', `${ONE_WAY} start=S goal=G goal=A`],
    [
      'diagram: """\nS --> A\n"""\n# A note\ngraph: """\nstart_state: S\ngoal_states: G\nS 0 A 2\nA 0 G\n"""\nheuristic: """\nS 4.0\nA 3\n"""',
      `S>A:2 A>G:1 ${H} start=S goal=G`,
    ],
  ],
  csv: [
    ['S,A,2\nA,G,3', ASKS],
    ['S;A;1,125\nA;G;3', '? S>A:1.125 A>G:3'],
    ['\uFEFF"Source","Target","Weight"\r\n"S","A","2"\r\n"A","G","3"\r\n,,\r\n', ASKS],
    ['sep=;\nMy graph;;\n;;\nvon;nach;Kosten\nS;A;2,5\nA;G;3', '? S>A:2.5 A>G:3'],
    ['id,cost,to,from\n1,2,A,S\n2,3,G,A', ASKS],
    ['from,to,minutes\nS,A,2\nA,G,3', ASKS],
    ['\t출발\t도착\t비용\n\tS\tA\t2\n\tA\tG\t3', ASKS],
    ['| From | To | Cost |\n|---|---|---|\n| S | A | 2 |\n| A | G | 3 |', ASKS],
    ["('S', 'A', 2)\n('A', 'G', 3)", ASKS],
    ['Source,Target,Type,Weight\nS,A,Directed,2\nA,G,Undirected,3', 'S>A:2 A-G:3'],
    ['from,to,cost,,node,h\nS,A,2,,S,4\nA,G,3,,A,3\n,,,,G,0', `${ASKS} ${H} h(G)=0`],
    ['from,to,cost\nS,A,2\nA,G,3\n\nnode,h\nS,4\nA,3', `${ASKS} ${H}`],
    [
      '"Paris, TX", Rimnicu Vilcea, 2\nRimnicu Vilcea, L\'Aquila, 3',
      "? Paris, TX>Rimnicu Vilcea:2 Rimnicu Vilcea>L'Aquila:3",
    ],
  ],
  matrix: [
    [',S,A,G\nS,0,2,0\nA,2,0,3\nG,0,3,0', BOTH_WAYS],
    ['  S A G\nS - 2 ∞\nA 2 - 3\nG inf 3 -', BOTH_WAYS],
    ['from/to;S;A;G;h\nS;;2;;4\nA;;;3;3\nG;;;;', `${ASKS} ${H}`],
    ['S 0 2 0\nA 2 0 3\nG 0 3 0', BOTH_WAYS],
    ['S A G\n0 2 0\n2 0 3\n0 3 0\n\nS 4\nA 3', `${BOTH_WAYS} ${H}`],
    [',1,2\n1,0,7\n2,8,0', '1>2:7 2>1:8'],
    ['3\n0 10 -1\n-1 0 20\n30 -1 0', '0>1:10 1>2:20 2>0:30'],
    ['0 0 inf\ninf 0 20\n30 inf 0', '0>1:0 1>2:20 2>0:30'],
    [',10,\n,,20\n,,', '? 0>1:10 1>2:20'],
    [
      "nodes = ['S', 'A', 'G']\nadj = [[0, 2, INF], [2, 0, 3], [float('inf'), 3, 0]]\nh = [4, 3, 0]",
      `${BOTH_WAYS} ${H} h(G)=0`,
    ],
  ],
  dot: [
    ['digraph { S -> A [label=2]; A -> G [weight="3"] }', ONE_WAY],
    [
      '```dot\nstrict graph "My graph" {\n rankdir=LR // wide\n S--A [label="2 km"] /* x */ A--G [len=3]\n}\n```',
      BOTH_WAYS,
    ],
    [
      'digraph { edge [label=2] S -> A -> {B C}; { edge [dir=none] C:n -> G } G -> S [dir=back] }',
      'S>A:2 A>B:2 A>C:2 C-G:2 S>G:2',
    ],
    [
      'digraph G { node [shape=circle]; S [h=4]; a [label="A\\nh=3"]; S -> a [label=2]; a -> G [label=3] }',
      `${ONE_WAY} ${H}`,
    ],
    ['graph { a [label=X]; b [label=X]; a -- b; "New York" -- 서울 }', 'a-b:1 New York-서울:1'],
  ],
  mermaid: [
    ['graph LR\n S -->|2| A\n A -- 3 --> G', ONE_WAY],
    [
      'Look:\n```mermaid\nflowchart TD\n %% roads\n S((S)) ---|"2"| A -- 3 --- G;\n style S fill:#f9f\n```\nDone.',
      BOTH_WAYS,
    ],
    ['graph TD; s["S (h=4)"]-->|2|a(A<br>h=3); a==3==>G:::goal', `${ONE_WAY} ${H}`],
    ['flowchart LR\nsubgraph One\nA & B <--> C\nend\nC -. 2 .-> D[New York]\nA ~~~ D', 'A-C:1 B-C:1 C>New York:2'],
    ['graph LR\nS--2-->A\nA--3---G', 'S>A:2 A-G:3'],
  ],
  dictionary: [
    ['{"S": {"A": 2}, "A": {"G": 3}}', ONE_WAY],
    ["g = {'S': {'A': 2}, 'A': {'G': 3}}\nh = [('S', 4)]\nh['A'] = 3", `${ONE_WAY} ${H}`],
    ["graph = {\n 'S': [('A', 2)],  # first\n 'A': [['G', 3],],\n 'G': None,\n}", ONE_WAY],
    ["g = {'S': {(2, 'A')}, 'A': set([(3, 'G')]), 'G': set()}", ONE_WAY],
    ["{'S': {'S': 0, 'A': 2, 'G': float('inf')}, 'A': {'G': {'weight': 3}}}", ONE_WAY],
    ['const graph = { S: [{ node: "A", cost: 2 }], A: [{ G: 3 }] };', ONE_WAY],
    ['{‘S’: {‘A’: 2}, ‘A’: {‘S’: 2, ‘G’: 3}, ‘G’: {‘A’: 3}}', BOTH_WAYS],
    ["{'A': ['B', 'C'], 'B': ['C']}", 'A>B:1 A>C:1 B>C:1'],
    ['adj = {0: [(1, 4)], 1: [(2, 5)]}\npos = {0: (1, 2), 1: (0, 0)}', '0>1:4 1>2:5'],
    ["graph = {'S': ['A'], 'A': ['G']}\ncost = {('S', 'A'): 2, ('A', 'G'): 3}", ONE_WAY],
    ['roads = UndirectedGraph(dict(S=dict(A=2), A=dict(G=3)))', BOTH_WAYS],
    ["# undirected\ngraph = {'S': {'A': 2}, 'A': {'G': 3}}", ASKS],
    ['{"\\uc11c": {"b": 1}, "b": {"c": 2}}', '서>b:1 b>c:2'],
    ['{"2": {"9": 1, "1": 1}, "1": {"2": 5}}', '2>9:1 2>1:1 1>2:5'],
    [
      '{"graph": {"S": {"A": 2}, "A": {"G": 3}}, "h": {"S": 4, "A": 3}, "start": "S", "goals": ["G"]}',
      `${ONE_WAY} ${H} start=S goal=G`,
    ],
    [
      "graph: Dict[str, dict] = {'S': {'A': 2}, 'A': {'G': 3}}\nguess = {'S': 4, 'A': 3, 'G': 0}\nstart, goal = 'S', 'G'",
      `${ONE_WAY} ${H} h(G)=0 start=S goal=G`,
    ],
    [
      `"""It's A*: {'X': ['Y'], 'Y': []}"""
def estimate(n):
    H_dist = {'S': 4, 'A': 3}
    return H_dist[n]

def a_star(start, goal):
    g = {start: 0}
    h = {n: 0 for n in Graph_nodes}
    queue = [(0, start)]
    print('open', end=' ')

Graph_nodes = {'S': [('A', 2)], 'A': [('G', 3)]}
print(a_star('S', 'G'))`,
      `${ONE_WAY} ${H} start=S goal=G`,
    ],
  ],
};

describe.each(Object.entries(SAMPLES))('%s', (format, samples) => {
  test.each(samples)('%j', (text, expected) => {
    expect(summary(text)).toBe(expected);
    expect(summary(`\uFEFF\r\n${text.replaceAll('\n', '\r\n')}\r\n`)).toBe(expected);
    expect(readGraph(text)).toMatchObject({ format, mayBeMap: false });
  });
});

test('the answer sets the direction, and an edge written from both ends is not doubled', () => {
  const reading = readGraph('S A 2\nA S 2\nA G 3');
  expect(reading).toMatchObject({ saysDirection: false, likelyDirected: true });
  expect(reading.graph(true).edges).toHaveLength(3);
  expect(reading.graph(false).edges).toEqual([
    { from: 'S', to: 'A', cost: 2, directed: false },
    { from: 'A', to: 'G', cost: 3, directed: false },
  ]);
  expect(readGraph('S A 2\nA G 3').likelyDirected).toBe(false);
});

test('pairs stay directed where one list of edges cannot keep every order of neighbours', () => {
  expect(summary("{'A': ['B', 'C'], 'B': ['C', 'A'], 'C': ['A', 'B']}")).toBe('A>B:1 A>C:1 B>C:1 B>A:1 C>A:1 C>B:1');
  expect(summary("{'A': ['B', 'C'], 'B': ['C', 'A'], 'C': ['B', 'A']}")).toBe('B-C:1 B-A:1 A-C:1');
});

test('a count line adds the numbered nodes that have no edge', () => {
  const names = readGraph('4 2\n1 2 10\n2 4 10')
    .graph(true)
    .nodes.map(({ name }) => name);
  expect(names).toEqual(['1', '2', '4', '3']);
});

test.each([
  ['"0,0!"', '"2,1!"', 144, 72],
  ['"27,18"', '"127,90"', 100, 72],
])('DOT positions %s and %s have y turned over', (a, b, x, y) => {
  const { nodes } = readGraph(`graph { A [pos=${a}]; B [pos=${b}] }`).graph(false);
  expect(nodes.map(({ at }) => at)).toEqual([
    { x: 0, y },
    { x, y: 0 },
  ]);
});

const FAULTS = [
  ['S A 2\nA G -3', /Line 2: "-3" is negative/],
  ['S A two\nA B 1\nB G 3', /Line 1: "two" is not a number/],
  ['S A 2\nA G x', /Line 2: "x" is not a number/],
  ['S A 2\nA B\nB G 3', /Line 2: this edge has no cost/],
  ['S A 2\nA G 3\n\nS 4\nX 3', /Line 5: the graph has no node "X"/],
  ['S A 2\nA G 3\nstart: Q', /Line 3: the graph has no node "Q"/],
  ['3 3\nS A 2\nA G 3', /Line 1: the count line says 3 edges, but the list has 2/],
  ['2 2\nS A 2\nA G 3', /Line 1: the count line says 2 nodes/],
  ['Rimnicu Vilcea Pitesti 97\nArad Sibiu 140\nSibiu Fagaras 99', /Line 1: .* in quotes/],
  ['from,to,cost\nS,A,"1,234"', /Line 2: "1,234" may have decimals or thousands/],
  ['from,to,cost\nS,A,2,5', /Line 2: this row has 4 values, but it needs 3/],
  ['from,to,miles,toll\nS,A,2,5', /Line 1: .* which column/],
  ['from,to,cost,h\nS,A,2,5', /Line 1: .* which node/],
  [',A,B,C\nA,0,1,2\nB,1,0\nC,2,1,0', /Line 3: this row has 2 values, but it needs 3/],
  [',A,B,C\nA,0,1,2\nB,1,0,1', /Line 1: this matrix has 2 rows and 3 columns/],
  [',A,B,C\nA,0,-1,0\nB,1,0,1\nC,0,1,0', /Line 2: "-1" is negative/],
  ['0 10 0 0\n10 0 5\n0 5 0 7\n0 0 7 0', /Line 2: this row has 3 values/],
  ['digraph {\nA -> B [label=yes]\n}', /Line 2: "yes" is not a number/],
  [',A,B,C\nA,0,inf,0\nB,1,0,1\nC,0,1,0', /Line 2: .* both 0 and ∞/],
  ['S;A;2,5\nA;G;1.200', /Line 2: "1.200" may have decimals or thousands/],
  ['A B 1\nB C 2\nD E x', /Line 3: "x" is not a number/],
  ['X Y x\nA B 1\nB C 2', /Line 1: "x" is not a number/],
  ["g = {'S': {'A': 2}, 'A': {}}\ng['A']['G'] = 3", /Line 2: this line changes the graph/],
  ['digraph {\nA -> B 3\n}', /Line 2: "3" was not expected/],
  ['\ndigraph {\nA -> B', /Line 2: .* never closed/],
  ['graph { A }\ngraph { B }', /Line 2: a second graph/],
  [`graph ${'{'.repeat(50_000)}`, /nested too deeply/],
  ['graph LR\nA -->|-2| B', /Line 2: "-2" is negative/],
  ['graph LR\nA --> B\nA -> C', /Line 3: "-> C" was not expected/],
  ["g = {'S': {'A': 2},\n'A': {'G': -3}}", /Line 2: "-3" is negative/],
  ["g = {'S': {'A': 2},\n'A': {'G': 1 + 2}}", /Line 2: "1 \+ 2" is not a number/],
  ["g = {'S': {'A': 2},\n'A': {'G': 3}", /Line 1: .* never closed/],
  ["graph = {'S': [('A', 2)]\n'A': [('G', 3)]}", /Line 1: .* comma missing/],
  ["g = {'S': ['A'],\n'A': [],\n'S': []}", /Line 3: "S" is listed twice/],
  ["g = {'S': ['A'], 'A': []}\nh = {'S': 1,\n'X': 2}", /Line 3: the graph has no node "X"/],
  ["g = {'S': ['A'], 'A': []}\nh = {'S': float('inf')}", /Line 2: "inf" is infinite/],
  ["g = {'S': ['A'], 'A': []}\nh1 = {'S': 1}\nh2 = {'S': 2}", /Line 3: a second table of h/],
  ['start_state: S\ngoal_states: G\nS G', /Line 3: expected a state, an action/],
];

function failureOf(text) {
  try {
    readGraph(text);
  } catch (error) {
    return error;
  }
}

test.each(FAULTS.map(([text, message]) => [text.slice(0, 80), text, message]))('%j is refused', (_, text, message) => {
  const error = failureOf(text);
  expect(error).toBeInstanceOf(GraphFileError);
  expect(describeFailure('en', error)).toMatch(message);
  expect(describeFailure('ko', error)).toMatch(new RegExp(`^${error.line}행: .*[가-힣]`));
});

test.each([
  'S -- A 2; A -> G 3; h(A) = 3; start S; goal G',
  'S--A 2\nA--G 3',
  'S -- A\nA -- G\nstart S\ngoal G',
  '1 -- 2 3\n2 -- 3 4',
  '"New York" -> graph 2\ngraph -> B',
  'start S\ngoal G',
  'A 5\nB 5',
  'Dear class,\nthe exam is on Monday.\nBring a pen',
  'import sys\nimport os\n\ndef main():\n    print(sys.argv)\n    return 0',
  '{"start": {"x": 0, "y": 0}, "goal": {"x": 1, "y": 1}, "maze": [[0, 1, 0], [1, 0, 0]]}',
  'name,age,city\nAnn,31,Oslo\nBo,25,Rome',
])('%j is not read', (text) => {
  expect(readGraph(text)).toBeUndefined();
});

test.each(examples('graph'))('$place is a graph', ({ code }) => {
  expect(readGraph(code).graph(true).edges).not.toEqual([]);
});

describe('maps stay maps', () => {
  const isLeftAsMap = (text) => readGraph(text)?.mayBeMap ?? true;
  const opensAsMap = (text) => {
    try {
      return Boolean(engine.parseMap(text));
    } catch {
      return false;
    }
  };

  test.each(['0 1\n1 0', '0,2,0\n2,0,3\n0,3,0', '{"maze": [[0,1],[1,0]]}', '1 2 3\n2 3 4'])('%j is both', (text) => {
    expect(readGraph(text).mayBeMap).toBe(true);
  });

  test("every string in the map reader's tests, and every map in the docs", () => {
    const strings = [
      ...tokenizer(readFileSync('tests/unit/engine/parse-map.test.ts', 'utf8'), { ecmaVersion: 'latest' }),
    ]
      .filter(({ type }) => type.label === 'string')
      .map(({ value }) => value);
    const texts = [...strings, ...examples('map').map(({ code }) => code)];
    expect(texts.filter(opensAsMap).length).toBeGreaterThan(30);
    expect(texts.filter((text) => failureOf(text) || !isLeftAsMap(text))).toEqual([]);
  });

  test('a large square map is not offered as a graph', () => {
    expect(readGraph(JSON.stringify(Array(512).fill(Array(512).fill(1))))).toBeUndefined();
  });

  test('any small table that opens as a map', () => {
    const symbols = fc.constantFrom('01', '0011SG', '123', '123456789SGD', '12#.', ['1', '', '2'], ['0.0', '1.0']);
    const rows = fc.tuple(symbols, fc.integer({ min: 1, max: 4 })).chain(([from, width]) =>
      fc.array(fc.array(fc.constantFrom(...from), { minLength: width, maxLength: width }), {
        minLength: 1,
        maxLength: 5,
      }),
    );
    const title = fc.constantFrom('', 'My maze\n', 'from,to,cost\n', 'a b c\n', '미로\n\n');
    const parted = fc.constantFrom(' ', ',', ';', '\t', ', ', 'array');
    fc.assert(
      fc.property(rows, title, parted, (table, above, separator) => {
        const array = JSON.stringify(table).replace(/"(\d)"/g, '$1');
        const text = above + (separator === 'array' ? array : table.map((row) => row.join(separator)).join('\n'));
        if (opensAsMap(text)) expect(isLeftAsMap(text), text).toBe(true);
      }),
      { ...RUNS, numRuns: 5000 },
    );
  });

  test.skipIf(!dataFolder).each(['typed', 'as-written', 'tile-list', 'movingai', 'tiled'])('maps/%s', (folder) => {
    const files = readdirSync(dataPath(`maps/${folder}`), { recursive: true })
      .map((name) => `maps/${folder}/${name}`)
      .filter((path) => statSync(dataPath(path)).isFile());
    expect(files).not.toEqual([]);
    expect(files.filter((path) => failureOf(readData(path)) || !isLeftAsMap(readData(path)))).toEqual([]);
  });
});

describe('written and read again', () => {
  const name = fc.constantFrom('S', 'A', 'G', 'H', 'h', 'x', 'u', 'v', 'n1', 'New York', '서울', 'Iași', '__proto__');
  const cost = fc.integer({ min: 1, max: 4000 }).map((quarters) => quarters / 4);
  const edgeLists = fc.uniqueArray(fc.record({ from: name, to: name, cost }), {
    minLength: 2,
    selector: ({ from, to }) => `${from}/${to}`,
  });
  const namesIn = (edges) => [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  const leaving = (edges, node) => edges.filter(({ from }) => from === node);
  const lines = (edges, write) => edges.map(write).join('\n');
  const quoted = (text) => (text.includes(' ') ? `"${text}"` : text);
  const idOf = (edges, node) => `n${namesIn(edges).indexOf(node)}[${node}]`;
  const WRITERS = {
    list: (edges) => lines(edges, ({ from, to, cost }) => `${quoted(from)} ${quoted(to)} ${cost}`),
    counted: (edges) => `${namesIn(edges).length} ${edges.length}\n${WRITERS.list(edges)}`,
    csv: (edges) => `from;to;cost\n${lines(edges, ({ from, to, cost }) => `${from};${to};${cost}`.replace('.', ','))}`,
    dot: (edges) => `digraph {\n${lines(edges, ({ from, to, cost }) => `"${from}" -> "${to}" [label=${cost}]`)}\n}`,
    mermaid: (edges) =>
      `graph LR\n${lines(edges, ({ from, to, cost }) => `${idOf(edges, from)} -->|${cost}| ${idOf(edges, to)}`)}`,
    python: (edges) =>
      `graph = {${lines(namesIn(edges), (node) => `'${node}': [${leaving(edges, node).map(({ to, cost }) => `('${to}', ${cost})`)}],`)}}`,
    json: (edges) => {
      const costsFrom = (node) => Object.fromEntries(leaving(edges, node).map(({ to, cost }) => [to, cost]));
      return JSON.stringify(Object.fromEntries(namesIn(edges).map((node) => [node, costsFrom(node)])), null, 2);
    },
    matrix: (edges) => {
      const names = namesIn(edges);
      const row = (from) => names.map((node) => leaving(edges, from).find(({ to }) => to === node)?.cost ?? 0);
      return `,${names}\n${lines(names, (from) => `${from},${row(from)}`)}`;
    },
  };

  /** What a search sees: the neighbours of a node, in order. */
  const offered = (edges, node) =>
    edges.flatMap(({ from, to, cost, directed = true }) =>
      from === node ? `${to}:${cost}` : to === node && !directed ? `${from}:${cost}` : [],
    );

  test.each(Object.keys(WRITERS))('%s keeps the neighbours of every node', (format) => {
    fc.assert(
      fc.property(edgeLists, fc.boolean(), (listed, mirror) => {
        const forward = listed.filter(({ from, to }) => from < to);
        const edges = mirror
          ? [...forward, ...forward.map((edge) => ({ ...edge, from: edge.to, to: edge.from })).reverse()]
          : listed;
        fc.pre(edges.length > 1);
        const read = readGraph(WRITERS[format](edges)).graph(true);
        const inOrder = (neighbours) => (format === 'matrix' ? neighbours.toSorted() : neighbours);
        expect(read.nodes.map((node) => node.name).sort()).toEqual(namesIn(edges).sort());
        for (const node of namesIn(edges))
          expect(inOrder(offered(read.edges, node))).toEqual(inOrder(offered(edges, node)));
      }),
      RUNS,
    );
  });
});

test('damaged text gives a sound graph, nothing, or a worded error', () => {
  const sample = fc.constantFrom(...Object.values(SAMPLES).flatMap((samples) => samples.map(([text]) => text)));
  const scrap = fc.oneof(
    fc.constantFrom(...'{}[]()"\',;:|-=>#\n\t 0', '', '1e999'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(6), scrap), { minLength: 1, maxLength: 4 });
  const edited = (text, [place, length, put]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + put + text.slice(at + length);
  };
  fc.assert(
    fc.property(sample, edits, (clean, changes) => {
      const text = changes.reduce(edited, clean);
      const error = failureOf(text);
      if (error) {
        expect(error).toBeInstanceOf(GraphFileError);
        expect(error.message).toMatch(/^Line [1-9]\d*: /);
        return;
      }
      const reading = readGraph(text);
      if (!reading) return;
      const { nodes, edges } = reading.graph(false);
      const names = new Set(nodes.map((node) => node.name));
      const used = [...edges.flatMap(({ from, to }) => [from, to]), ...reading.goals, reading.start ?? nodes[0].name];
      expect(names.size).toBe(nodes.length);
      expect(used.filter((name) => !name || !names.has(name))).toEqual([]);
      const amounts = [...edges.map(({ cost }) => cost), ...nodes.map(({ h }) => h ?? 0)];
      expect(amounts.filter((amount) => !(amount >= 0 && amount < Infinity))).toEqual([]);
    }),
    { ...RUNS, numRuns: 5000 },
  );
});
