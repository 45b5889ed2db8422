import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../../../web/import/graphs/forms';
import { graphMapOf } from '../../../../web/spaces/graph/scene';
import { examples } from '../../../support/doc-examples';
import { readGraph, summary } from '../../../support/graph-readings';

const RUNS = { seed: 14, numRuns: 300 };

const ASKS = '? S>A:2 A>G:3';
const ONE_WAY = 'S>A:2 A>G:3';
const BOTH_WAYS = 'S-A:2 A-G:3';
const H = 'h(S)=4 h(A)=3';

const SAMPLES = {
  'pairs of numbers': [
    ['graph = {0: [(4, 1), (7, 2)], 1: [(9, 2)], 2: []}', '0>1:4 0>2:7 1>2:9'],
    ['g = {0: [(2.5, 1)], 1: [(9, 2)], 2: []}', '0>1:2.5 1>2:9'],
    ['adj = [[(4, 1), (7, 2)], [(9, 2)], []]', '0>1:4 0>2:7 1>2:9'],
    ['graph = {0: [(1, 1), (2, 1)], 1: [(3, 1)], 2: [(3, 2)]}', '0>1:1 0>2:1 1>3:1 2>3:2'],
    ['graph = {0: [(1, 1)], 1: [(2, 2)], 2: []}', '0>1:1 1>2:2'],
  ],
  'several edges on a line': [
    ['Edges: S-A 2, A-G 3', BOTH_WAYS],
    ['S-A (2), A-G (3)\nh: S=4, A=3', `${BOTH_WAYS} ${H}`],
    ['간선: S–A=2, A–G=3', BOTH_WAYS],
    ['S->A 2, A->G 3', ONE_WAY],
    ['S→A:2, A→G:3', ONE_WAY],
    ['(S-A) 2, (A-G) 3', BOTH_WAYS],
    ['Edges: S-A, A-G', 'S-A:1 A-G:1'],
    ['S-A 2,5, A-G 3\nS-G 9', 'S-A:2.5 A-G:3 S-G:9'],
    ['Saint-Denis,Saint-Ouen,2\nSaint-Ouen,Saint-Cloud,3', '? Saint-Denis>Saint-Ouen:2 Saint-Ouen>Saint-Cloud:3'],
  ],
  'calls that name a direction': [
    ['g.addEdge("S", "A", 2);\ng.addUndirectedEdge("A", "G", 3);', '? S>A:2 A-G:3'],
    ['g.addUndirectedEdges([("S", "A", 2)])\ng.addDirectedEdge("A", "G", 3)', 'S-A:2 A>G:3'],
  ],
  'numbers in labels': [
    ['graph TD\nS((S 4)) -->|2| A((A/3))\nA -->|3| G[G (0)]', `! ${ONE_WAY} ${H} h(G)=0`],
    ['digraph { S [label="S 4"]; G [label="G: 0"]; S -> G [label=2] }', '! S>G:2 h(S)=4 h(G)=0'],
    ['graph TD\nA[Gate 1] -->|2| B[Gate 0]', 'Gate 1>Gate 0:2'],
  ],
  'what is said beside the edges': [
    [
      "g = {'S': {'A': 2}, 'A': {'G': 3}}\nh1 = {'S': 1, 'A': 1}\nh2 = {'S': 4, 'A': 3}\nastar(g, 'S', 'G', h2)",
      `! ${ONE_WAY} ${H} start=S goal=G`,
    ],
    ['{"graph": {"S": {"A": 2}, "A": {"G": 3}}, "to": "S", "from": "A"}', `${ONE_WAY} start=A goal=S`],
    ['{"graph": {"S": {"A": 2}, "A": {"G": 3}}, "from": "May", "to": "June"}', ONE_WAY],
    ['S -> finish 2\nS -> A 3', 'S>finish:2 S>A:3 goal=finish'],
    ['# start at A, goal is S\nS-A 2\nA-G 3', `${BOTH_WAYS} start=A goal=S`],
    ['# The goal is A long way off. Start: A\nS A 2\nA G 3', `${ASKS} start=A`],
    ['# goal is A\nS -> A 2 -> G 3\ngoal G', `${ONE_WAY} goal=G`],
  ],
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
    ['flowchart LR\nsubgraph One\nA & B <--> C\nend\nC -. 2 .-> D[New York]\nA ~~~ D', '! A-C:1 B-C:1 C>New York:2'],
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
    ['adj = {0: [(1, 4)], 1: [(2, 5)]}\npos = {0: (1, 2), 1: (0, 0)}', '0>1:4 1>2:5 placed'],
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
      `! ${ONE_WAY} ${H} h(G)=0 start=S goal=G`,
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
  'lines that are no table': [
    ['S-A 2\nA-G 3', BOTH_WAYS],
    ['S - A: 2\nA - G: 3\nS 4\nA 3', `${BOTH_WAYS} ${H}`],
    ['1-2,5\n2-3,6', '1-2:5 2-3:6'],
    ['New York - Boston 2\nBoston - Salem 3', 'New York-Boston:2 Boston-Salem:3'],
    ['Cluj-Napoca Sibiu 2\nSibiu Arad 3\nCluj-Napoca 4', '? Cluj-Napoca>Sibiu:2 Sibiu>Arad:3 h(Cluj-Napoca)=4'],
    ['S to A: 2\nA to G: 3', ASKS],
    ['(S, A) = 2\n(A, G) = 3', ASKS],
    ['S 2 A\nA 3 G', ASKS],
    ['A B\nC D\nD E\nE C', '? A>B:1 C>D:1 D>E:1 E>C:1'],
    ['S,A,2,motorway,80\nA,G,3,lane,30', `? ! ! ${ONE_WAY}`],
    ['S A G\nS A 2\nA G 3', ASKS],
    ['3\nS\nA\nG\nS A 2\nA G 3', ASKS],
    ["S A {'color': 'r', 'weight': 2}\nA G {'weight': 3}", ASKS],
    ['S 4 A 2\nA 3 S 2 G 3\nG 0 A 3', `${BOTH_WAYS} ${H} h(G)=0`],
    ['3\nS 999 2 999\nA 2 999 3\nG 999 3 999', BOTH_WAYS],
    ['S A 2 km\nA G 3 km', ASKS],
    ['S -> A 2 km\nA -> G 3 km', ONE_WAY],
    ['S: A(2)\nA: G(3)\nG:', ONE_WAY],
    ['S: A 2, G 9\nA: G 3\nstart: S\ngoal: G', 'S>A:2 S>G:9 A>G:3 start=S goal=G'],
    ['S -> A(2), G(9)\nA -> G(3)', 'S>A:2 S>G:9 A>G:3'],
    ['S (h=4): A:2 G:9\nA (h=3): G:3', `S>A:2 S>G:9 A>G:3 ${H}`],
    ['S: [(A, 2), (h, 9)]\nh: [(G, 3)]', 'S>A:2 S>h:9 h>G:3'],
    ['start: A(2), B(1)\nA: goal(3)\nB: start(1)', 'start>A:2 start>B:1 A>goal:3 B>start:1'],
    ['A: B, C\nB: C', 'A>B:1 A>C:1 B>C:1'],
    ['0: 1 2\n1: 2', '0>1:1 0>2:1 1>2:1'],
    ['0: 1(4) 2(5)\n1: 2(6)', '0>1:4 0>2:5 1>2:6'],
    ['1\t2,4\t3,5\n2\t3,6', '1>2:4 1>3:5 2>3:6'],
    ['(2, 4), (3, 5)\n(3, 6)', '1>2:4 1>3:5 2>3:6'],
    ['S A 2 G 9\nA G 3', '? S>A:2 S>G:9 A>G:3'],
    ['A B C\nB C D\nC D', '? A>B:1 A>C:1 B>C:1 B>D:1 C>D:1'],
    ['S 1 2\n1 2 3\n2 G 4', '? S>1:2 1>2:3 2>G:4'],
    ['c roads\np sp 3 2\na 1 2 5\na 2 3 6', '1>2:5 2>3:6'],
    ['3 2\n2\n2 1 5\n1 3 6', '? 2>1:5 1>3:6 start=2'],
    ['3\n2\n1 2 5\n2 3 6\n1 3', '? 1>2:5 2>3:6 start=1 goal=3'],
    ['4 3 1\n1 2\n2 3\n3 4', '? ! 1>2:1 2>3:1 3>4:1 start=1'],
    ['5 3\n1 2 4\n4 5 1\n2 5 7', '? 1>2:4 4>5:1 2>5:7'],
  ],
  positions: [
    ['3\nS 0 0\nA 1 1\nG 2 0\n0 2 0\n2 0 3\n0 3 0', `${BOTH_WAYS} placed`],
    [
      'Nodes:\n1: (4,1)\n2: (2,2)\n3: (4,4)\nEdges:\n(2,1): 4\n(1,3): 5\nOrigin:\n2\nDestinations:\n3; 1',
      '? 2>1:4 1>3:5 placed start=2 goal=3 goal=1',
    ],
    ['S 0 0\nA 1 0\nG 2 1\nRoads:\nS A 2\nA G 3', `${ASKS} placed`],
    ['3\nS 0 0\nA 1 0\nG 2 1\n2\nS A 2\nA G 3', `${ASKS} placed`],
    ['3 2\n1 10 10\n2 50 10\n3 90 40\n1 2 5\n2 3 6', '? 1>2:5 2>3:6 placed'],
    ['S, 0, 0, A, 2\nA, 10, 0, S, 2, G, 3\nG, 20, 5, A, 3', `${BOTH_WAYS} placed`],
    ['id,x,y,h\nS,0,0,4\nA,1,0,3\n\nfrom,to,cost\nS,A,2\nA,G,3', `${ASKS} ${H} placed`],
    ['from,to,cost,h\nS,A,2,3\nS,G,9,0\nA,G,3,0', '? S>A:2 S>G:9 A>G:3 h(A)=3 h(G)=0'],
    ["g = {'S': {'A': 2}, 'A': {'G': 3}}\nxy = {'S': (0, 0), 'A': (1, 0), 'G': (1, 1)}", `${ONE_WAY} placed`],
  ],
  'several files': [
    [['Arad,Rimnicu Vilcea,2', 'Arad 4\nRimnicu Vilcea 3'], '? Arad>Rimnicu Vilcea:2 h(Arad)=4 h(Rimnicu Vilcea)=3'],
    [['S A 2\nA G 3', '|City|h|City|h|\n|S|4|A|3|'], `${ASKS} ${H}`],
    [['S A 2\nA G 3', 'S 4\nA 3'], `${ASKS} ${H}`],
    [['node,heuristic\nS,4\nA,3', 'S,A,2\nA,G,3'], `${ASKS} ${H}`],
    [['S -> A 2\nA -> G 3', '{"S": 4, "A": 3}'], `${ONE_WAY} ${H}`],
    [['digraph { S -> A [label=2]; A -> G [label=3] }', 'S: 4\nA: 3'], `${ONE_WAY} ${H}`],
    [['S A 2\nA G 3', "h = {'S': 4, 'A': 3}"], `${ASKS} ${H}`],
    [['S A 2\nA G 3', 'city,lat,lon\nS,37.5,127\nA,36,127\nG,35,129'], `${ASKS} placed`],
    [['1 9\n2 6\n3 0', '1 2 5\n2 3 6'], '? 1>2:5 2>3:6 h(1)=9 h(2)=6 h(3)=0'],
    [['1 2 5\n2 3 6', '9\n6\n0'], '? 1>2:5 2>3:6 h(1)=9 h(2)=6 h(3)=0'],
    [['1 2 5\n2 3 6', '1 10 10\n2 50 10\n3 90 40'], '? 1>2:5 2>3:6 placed'],
  ],
  graphml: [
    [
      `<graphml><key id="a" for="edge" attr.name="weight"><default>3</default></key><key id="b" for="node" attr.name="h"/>
<graph edgedefault="undirected"><node id="S"><data key="b">4</data></node><node id="A"><data key="b">3</data></node>
<edge source="S" target="A"><data key="a">2</data></edge><edge source="A" target="G" directed="true"/></graph></graphml>`,
      `S-A:2 A>G:3 ${H}`,
    ],
  ],
  'the grammars of DOT and Mermaid': [
    ['digraph { S -> A [label=2][color=red]; A -> G [headlabel="3"]; S -> G [style=invis] }', ONE_WAY],
    ['strict graph { S -- A [label=9]; A -- S [label=2]; A -- G [label=3]; G -- A }', BOTH_WAYS],
    ['digraph { A, B -> subgraph s { C; D } }', 'A>C:1 A>D:1 B>C:1 B>D:1'],
    ['digraph { S, A [h=4]; { rank=same; S, A } S -> {A, G} -- X }', 'S>A:1 S>G:1 A-X:1 G-X:1 h(S)=4 h(A)=4'],
    ['digraph {\nedge [label=2]\nA -> B\nB -- C [label=3];\n"C" -> D\nD -> E\n[label=5]\n}', 'A>B:2 B-C:3 C>D:2 D>E:5'],
    ['digraph {\nA -> B\n/*\nB -> C\nC -> D\nD -> E\n*/\nE -> F\n}', 'A>B:1 E>F:1'],
    ['DiGraph { S -> A [label="1" + "2" /* km */]; A -> G [label=<<b>3</b>>];; }', 'S>A:12 A>G:3'],
    ['graph\n S ---|2| A:::warm-place\n A ---|3| G', BOTH_WAYS],
    ['S -->|2| A\nA -->|3| G', ONE_WAY],
    ['S -- 2 --> A\nA -- 3 --> G', ONE_WAY],
    ['flowchart LR\n S e1@-->|2| a@{ shape: circle, label: "A" }\n e1@{ animate: true }\n a\n -->|3| G', ONE_WAY],
    ['graph LR\n S o--o|2| A x--x|3| G', BOTH_WAYS],
  ],
  programs: [
    ["g = {'S': {'A': 2}, 'A': {'G': 3}}\nn = {}\nn['parent'] = n\nq = []\nq.append(q)", ONE_WAY],
    ["g = {'S': {'A': 2}, 'A': {'G': 3}}\ndef h(n):\n    return {'S': 4, 'A': 3}[n]", `${ONE_WAY} ${H}`],
    ["g = {'S': {'A': 2}, 'A': {'G': 3}}\ndef h(n):\n    return {'S': 4, 'A': 3}.get(n, 0)", `${ONE_WAY} ${H}`],
    ["G = nx.Graph([('S', 'A', {'weight': 2})])\nG.add_edge('A', 'G', weight=3)", BOTH_WAYS],
    ["g = WeightedDigraph()\ng.addEdge('S', 'A', 2)\ng.addEdge('A', 'G', 3, bidirectional=True)", 'S>A:2 A-G:3'],
    ['[{"a": "S", "b": "A", "d": 2}, {"a": "A", "b": "G", "d": 3}]', ASKS],
    ["g.connect('S', 'A', 2)\ng.connect('A', 'G', 3)\ng.make_undirected()", BOTH_WAYS],
    [
      "import networkx as nx\nG = nx.Graph()\nE = [('S', 'A', 9)]\nG.add_weighted_edges_from(E)\nG.add_edges_from([('A', 'G', {'weight': 3, 'color': 'r'})])\nG.add_edge('A', 'S', weight=2)\nG.add_node('S', h=4)\nG.add_nodes_from([('A', {'h': 3})])",
      `${BOTH_WAYS} ${H}`,
    ],
    [
      "G = nx.DiGraph()\nnx.add_path(G, ['S', 'A'], weight=2)\nG.add_edges_from([('A', 'G')], weight=3)\nnx.set_node_attributes(G, {'S': 4, 'A': 3}, 'h')",
      `${ONE_WAY} ${H}`,
    ],
    ["G = nx.DiGraph()\nfor u, v, w in [('S', 'A', 2), ('A', 'G', 3)]:\n    G.add_edge(u, v, weight=w)", ONE_WAY],
    ["g = {'S': {'h': 4, 'edges': {'A': 2}}, 'A': {'h': 3, 'edges': {'G': 3}}}", `${ONE_WAY} ${H}`],
    [
      '[{"id": "S", "h": 4, "neighbors": [{"id": "A", "cost": 2}]}, {"id": "A", "h": 3, "neighbors": [{"id": "G", "cost": 3}]}]',
      `${ONE_WAY} ${H}`,
    ],
    ["g = {'f': {'h': 2}, 'h': {'k': 3}}\nest = {'f': 4, 'h': 3, 'k': 0}", '! f>h:2 h>k:3 h(f)=4 h(h)=3 h(k)=0'],
    ["g = {'S': {'A': 2}, 'A': {}}\ng['A']['G'] = 3", ONE_WAY],
    ["g = defaultdict(list)\ng['S'].append(('A', 2))\ng['A'].append(('G', 3))", ONE_WAY],
    [
      '{"nodes": [{"name": "S"}, {"name": "A"}, {"name": "G"}], "links": [{"source": 0, "target": 1, "value": 2}, {"source": 1, "target": 2, "value": 3}]}',
      ASKS,
    ],
    [
      '{"elements": {"edges": [{"data": {"id": "e", "source": "S", "target": "A", "weight": 2}}, {"data": {"source": "A", "target": "G", "weight": 3}}]}}',
      ASKS,
    ],
    ["const graph = {};\ngraph.S = { A: 2 };\ngraph['A'] = { G: 3 };", ONE_WAY],
    ["const graph = new Map([['S', [['A', 2]]], ['A', [['G', 3]]]]);", ONE_WAY],
    [
      'class M { void m() { Map<String, Map<String, Integer>> graph = new HashMap<>();\ngraph.put("S", Map.of("A", 2));\ngraph.put("A", Map.of("G", 3));\nh.put("S", 4); h.put("A", 3); } }',
      `${ONE_WAY} ${H}`,
    ],
    ['public class M { void m() { adj.get(0).add(new Node(1, 4));\nadj.get(1).add(new Node(2, 5)); } }', '0>1:4 1>2:5'],
    ['public class M { List<Edge> list = Arrays.asList(new Edge(0, 1, 4), new Edge(1, 2, 5)); }', '? 0>1:4 1>2:5'],
    [
      '#include <vector>\nint main() { vector<pair<int,int>> adj[3];\nadj[0].push_back({1, 4});\nadj[1].push_back(make_pair(2, 5)); }',
      '0>1:4 1>2:5',
    ],
    [
      '#include <vector>\nint main() { vector<int> adj[3];\naddEdge(adj, 0, 1, 4);\naddEdge(adj, 1, 2, 5);\ndijkstra(adj, 0); }',
      '? 0>1:4 1>2:5 start=0',
    ],
    [
      "#include <map>\nmap<char, vector<pair<char,int>>> graph = {{'S', {{'A', 2}}}, {'A', {{'G', 3}}}};\nmap<char,int> h = {{'S', 4}, {'A', 3}};",
      `${ONE_WAY} ${H}`,
    ],
    ['graph = [[], [(2, 4)], [(3, 5)], []]', '1>2:4 2>3:5'],
    ['graph = [[1, 2], [2], []]', '0>1:1 0>2:1 1>2:1'],
  ],
};

describe.each(Object.entries(SAMPLES))('%s', (_, samples) => {
  test.each(samples)('%j', async (texts, expected) => {
    expect(summary(await readGraph(texts))).toBe(expected);
    const saved = [texts].flat().map((text) => `\uFEFF\r\n${text.replaceAll('\n', '\r\n')}\r\n`);
    expect(summary(await readGraph(saved))).toBe(expected);
  });
});

test('pairs stay directed where one list of edges cannot keep every order of neighbours', async () => {
  const read = async (text) => summary(await readGraph(text));
  expect(await read("{'A': ['B', 'C'], 'B': ['C', 'A'], 'C': ['A', 'B']}")).toBe('A>B:1 A>C:1 B>C:1 B>A:1 C>A:1 C>B:1');
  expect(await read("{'A': ['B', 'C'], 'B': ['C', 'A'], 'C': ['B', 'A']}")).toBe('B-C:1 B-A:1 A-C:1');
});

test('a count line adds the numbered nodes that have no edge', async () => {
  const { graph } = await readGraph('4 2\n1 2 10\n2 4 10');
  expect(graph.nodes.map(({ name }) => name)).toEqual(['1', '2', '4', '3']);
});

test.each([
  ['graph { A [pos="0,0!"]; B [pos="4,3!"]; A -- B }', [0, 72, 96, 0]],
  ['graph { A [pos="27,18"]; B [pos="127,90"]; A -- B }', [0, 72, 100, 0]],
  ['A B 1\n\nA 0 0\nB 4000 3000', [0, 0, 96, 72]],
  ['A B 1\n\nname lat lon\nA 60 10\nB 63 18', [0, 72, 96, 0]],
  ['A -- B\nat(A) = 5, 6\nat(B) = 7, 8', [5, 6, 7, 8]],
])('%j is placed at %j', async (text, places) => {
  expect((await readGraph(text)).graph.nodes.flatMap(({ at }) => [at.x, at.y])).toEqual(places);
});

const FAULTS = [
  ['S A 2\nA G -3', /Line 2: "-3" is negative/],
  ['S A two\nA B 1\nB G 3', /Line 1: "two" is not a number/],
  ['S A 2\nA G x', /Line 2: "x" is not a number/],
  ['Rimnicu Vilcea Pitesti 97\nArad Sibiu 140\nSibiu Fagaras 99', /Line 1: .* in quotes/],
  ['from,to,cost\nS,A,"1,234"', /Line 2: "1,234" may have decimals or thousands/],
  ['from,to,cost\nS,A,2,5', /Line 2: this row has 4 values, but it needs 3/],
  [',A,B,C\nA,0,1,2\nB,1,0\nC,2,1,0', /Line 3: this row has 2 values, but it needs 3/],
  [',A,B,C\nA,0,1,2\nB,1,0,1', /Line 1: this matrix has 2 rows and 3 columns/],
  [',A,B,C\nA,0,-1,0\nB,1,0,1\nC,0,1,0', /Line 2: "-1" is negative/],
  ['0 10 0 0\n10 0 5\n0 5 0 7\n0 0 7 0', /Line 2: this row has 3 values/],
  [',A,B,C\nA,0,inf,0\nB,1,0,1\nC,0,1,0', /Line 2: .* both 0 and ∞/],
  ['S;A;2,5\nA;G;1.200', /Line 2: "1.200" may have decimals or thousands/],
  ['A B 1\nB C 2\nD E x', /Line 3: "x" is not a number/],
  ['X Y x\nA B 1\nB C 2', /Line 1: "x" is not a number/],
  ['digraph {\nA -> B 3\n}', /Line 2: "3" was not expected/],
  ['\ndigraph {\nA -> B', /Line 3: the text ends/],
  [`graph ${'{'.repeat(40)}${'}'.repeat(40)}`, /nested too deeply/],
  ['graph LR\nA -->|-2| B', /Line 2: "-2" is negative/],
  ['graph LR\nA --> B\nA -> C', /Line 3: "-> C" was not expected/],
  ["g = {'S': {'A': 2},\n'A': {'G': -3}}", /Line 2: "-3" is negative/],
  ["g = {'S': {'A': 2},\n'A': {'G': 1 + 2}}", /Line 2: "1 \+ 2" is not a number/],
  ["g = {'S': {'A': 2},\n'A': {'G': 3}", /Line 2: the data breaks off/],
  ["graph = {'S': [('A', 2)]\n'A': [('G', 3)]}", /Line [12]: .* comma/],
  ["g = {'S': ['A'],\n'A': [],\n'S': []}", /Line 3: "S" is listed twice/],
  ["g = {'S': ['A'], 'A': []}\nh = {'S': float('inf')}", /Line 2: "inf" is too great/],
  ['start_state: S\ngoal_states: G\nS G', /Line 3: expected a state, an action/],
  ['S -> A 2 -> B 1\nA -> G x', /^Line 2: .*"x"/],
  ['Node s = new Node("S");\nNode g = new Node("G");\ns.addEdge(g, 2);\ng.addEdge(s, 4);', /Line 3: .* objects/],
  ['<graphml>\n<graph>\n</graphml>', /Line 3: the data breaks off/],
  ['S 4\nA 3', /Line 1: no edges/],
  ['Node s = new Node("S", 4);\nNode g = new Node("G", 0);\ns.addEdge(g, 2);\ng.addEdge(s, 4);', /Line 3: .* objects/],
];

test.each(FAULTS.map(([text, message]) => [text.slice(0, 80), text, message]))(
  '%j is refused',
  async (_, text, message) => {
    const { fault } = await readGraph(text);
    expect(fault?.say('en')).toMatch(message);
    expect(fault.say('ko')).toMatch(new RegExp(`^${fault.lines[0].first}행: [^행]*[가-힣]`));
  },
);

test.each([...Object.entries(EXAMPLES), ...examples('graph').map(({ place, code }) => [place, code])])(
  'the example of %s opens',
  async (_, text) => {
    expect(summary(await readGraph(text))).toMatch(/^(\? )?\w+[->]\w+:\d/);
  },
);

test.each([
  'Dear class,\nthe exam is on Monday.\nBring a pen',
  'import sys\nimport os\n\ndef main():\n    print(sys.argv)\n    return 0',
  '{"start": {"x": 0, "y": 0}, "goal": {"x": 1, "y": 1}, "maze": [[0, 1, 0], [1, 0, 0]]}',
  'name,age,city\nAnn,31,Oslo\nBo,25,Rome',
  'o---o---o\n|       |\no---o   o',
  'S O O\nX X O\nO O G',
  '#S..#\n#.#G#',
  'X X X X\nX O * X\nX # O X\nX X X X',
  'maze = [[0, 1, 0], [0, 0, 0]]\nneighbors = [(0, 1), (1, 0), (0, -1), (-1, 0)]',
])('%j has no sign of a graph', async (text) => {
  expect(summary(await readGraph(text))).toBeUndefined();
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
    calls: (edges) =>
      `g = nx.DiGraph()\n${lines(edges, ({ from, to, cost }) => `g.add_edge('${from}', '${to}', weight=${cost})`)}`,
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

  test.each(Object.keys(WRITERS))('%s keeps the neighbours of every node', async (format) => {
    await fc.assert(
      fc.asyncProperty(edgeLists, fc.boolean(), async (listed, mirror) => {
        const forward = listed.filter(({ from, to }) => from < to);
        const edges = mirror
          ? [...forward, ...forward.map((edge) => ({ ...edge, from: edge.to, to: edge.from })).reverse()]
          : listed;
        fc.pre(edges.length > 1);
        const reading = await readGraph(WRITERS[format](edges));
        const read = (mirror ? reading : reading.with({ direction: 'one-way' })).graph;
        const inOrder = (neighbours) => (format === 'matrix' ? neighbours.toSorted() : neighbours);
        expect(read.nodes.map((node) => node.name).sort()).toEqual(namesIn(edges).sort());
        for (const node of namesIn(edges))
          expect(inOrder(offered(read.edges, node))).toEqual(inOrder(offered(edges, node)));
      }),
      RUNS,
    );
  });
});

test('damaged text gives a sound graph, nothing, or a worded error', { timeout: 60_000 }, async () => {
  const sample = fc.constantFrom(...Object.values(SAMPLES).flatMap((samples) => samples.flatMap(([text]) => text)));
  const scrap = fc.oneof(
    fc.constantFrom(...'{}[]()"\',;:|-=>#\n\t 0', '', '1e999'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(6), scrap), { minLength: 1, maxLength: 4 });
  const edited = (text, [place, length, put]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + put + text.slice(at + length);
  };
  await fc.assert(
    fc.asyncProperty(sample, edits, async (clean, changes) => {
      const reading = await readGraph(changes.reduce(edited, clean));
      if (reading?.fault) expect(reading.fault.say('en')).toMatch(/^Line [1-9]\d*: /);
      else if (reading) expect(graphMapOf(reading.graph, reading.markers).graph).toEqual(reading.graph);
    }),
    { ...RUNS, numRuns: 5000 },
  );
});
