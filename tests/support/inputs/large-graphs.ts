// Graphs of any size, written in each format that the page reads.

/** No two join the same nodes, and every node is named once there are as many edges as nodes. */
export const edgesOf = (count, nodes) =>
  Array.from({ length: count }, (_, i) => [
    `n${i % nodes}`,
    `n${(i + 1 + Math.floor(i / nodes)) % nodes}`,
    10 + (i % 89),
  ]);

export const fromBothEnds = (edges) =>
  edges.flatMap(([from, to, cost]) => [
    [from, to, cost],
    [to, from, cost],
  ]);

const lines =
  (write, head = '', foot = '', between = '\n') =>
  (edges) =>
    head + edges.map((edge) => write(...edge)).join(between) + foot;

function dictionary(edges) {
  const lists = new Map(edges.map(([from]) => [from, []]));
  for (const [from, to, cost] of edges) lists.get(from).push(`'${to}': ${cost}`);
  return `graph = {\n${[...lists].map(([from, list]) => `'${from}': {${list.join(', ')}},\n`).join('')}}`;
}

export const LISTS = {
  spaces: lines((a, b, cost) => `${a} ${b} ${cost}`),
  'tabs, no costs': lines((a, b) => `${a}\t${b}`),
  semicolons: lines((a, b, cost) => `${a};${b};${cost}`),
  'CSV with a header': lines((a, b, cost) => `${a},${b},${cost}`, 'from,to,cost\r\n', '', '\r\n'),
  Markdown: lines((a, b, cost) => `| ${a} | ${b} | ${cost} |`, '| from | to | cost |\n|---|---|---|\n'),
  'graph text': lines((a, b, cost) => `${a} -> ${b} ${cost}`),
  DOT: lines((a, b, cost) => `${a} -> ${b} [label=${cost}];`, 'digraph {\n', '\n}'),
  Mermaid: lines((a, b, cost) => `${a} -->|${cost}| ${b}`, 'graph LR\n'),
  Berkeley: lines((a, b, cost) => `${a} go ${b} ${cost}`, 'start_state: n0\ngoal_states: n1\n'),
  tuples: lines((a, b, cost) => `('${a}', '${b}', ${cost}),`, 'edges = [\n', '\n]'),
  calls: lines((a, b, cost) => `g.addEdge("${a}", "${b}", ${cost});`),
  dictionary,
  JSON: lines((a, b, cost) => `{"from":"${a}","to":"${b}","cost":${cost}}`, '{"edges":[\n', '\n]}', ',\n'),
};

/** Each node leads to the next `degree`. */
const rowsOf = (side, degree, none) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (x === y ? 0 : (x - y + side) % side > degree ? none : 10 + ((x + y) % 89))),
  );

export const MATRICES = {
  matrix: (side, degree) =>
    rowsOf(side, degree, 0)
      .map((row) => row.join(' '))
      .join('\n'),
  'matrix with names and ∞': (side, degree) => {
    const rows = rowsOf(side, degree, '∞');
    return [['', ...rows.map((_, i) => `n${i}`)], ...rows.map((row, i) => [`n${i}`, row])].join('\n');
  },
  'matrix in code': (side, degree) =>
    `int graph[][] = {\n${rowsOf(side, degree, 0)
      .map((row) => `{${row}}`)
      .join(',\n')}};`,
};
