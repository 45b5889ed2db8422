// What people call the parts of a graph, in column headings, keys and variables.

/** "Start node", `start_node` and `startNode` all become "startnode". A unit in brackets is dropped. */
function squeeze(text: string): string {
  const lower = text.slice(0, 64).toLowerCase();
  return /[^a-z\d]/.test(lower) ? lower.replace(/\(.*\)|[^\p{L}\p{N}]/gu, '') : lower;
}

const matcher =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(squeeze(text));

export const meansFrom = matcher(
  /^((from|source|src|start|origin)(node|city|id)?|(node|city|vertex)[1a]|u|출발지?|시작)$/,
);
export const meansTo = matcher(
  /^((to|target|dst|dest|destination|end|neighbou?r)(node|city|id)?|(node|city|vertex)[2b]|v|도착지?|끝)$/,
);
export const meansCost = matcher(/^((edge|step)?(cost|weight|dist|distance|length)(km|m)?|w|km|비용|가중치|거리)$/);
export const meansNode = matcher(
  /^(nodes?|names?|states?|city|cities|vertex|vertices|labels?|id|nodenames|노드|정점)$/,
);
export const meansStart = matcher(/^((start|starting|source|src|initial)(node|state|city|vertex)?|시작|출발)$/);
export const meansGoal = matcher(/^((goal|target|end|stop|dest|destination)(node|state|city|vertex)?s?|목표|도착)$/);
export const meansEdges = matcher(/^(\w*edges?(list)?|links|roads|간선)$/);
export const meansGraph = matcher(/graph|^adj|neighbou?rs/);

const saysH = matcher(/^(h[n\d]?|h(dist|val|value|table|map|cost|score|dict)s?)$|heur|straightline|sld|휴리스틱/);
export const meansH = (text: string): boolean => saysH(text) || /^[hH]_|_hn?$/.test(text);
