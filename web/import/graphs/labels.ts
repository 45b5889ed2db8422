// In DOT and Mermaid, names, h and costs are written as labels for the eye.
import type { GraphBuilder } from './builder';
import { isCount, readAmount } from './numbers';
import type { ParsedGraph } from './parsed-graph';

export interface NodeLabel {
  text: string;
  line: number;
}

const H_IN_LABEL = /[([]?(?<![\p{L}\p{N}])h(?:\([^()]{0,40}\))? ?[=:] ?([^\s)\]]+)[)\]]?/u;

const plain = (text: string): string =>
  text
    .replace(/\\[nlr]|<[^<>]*>/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();

/** The 3 of "3", "cost = 3" and "3 km". */
export const costIn = (text: string): string =>
  isCount(text) ? text : plain(text).replace(/^(cost|weight|[cw]) ?[=: ] ?|(?<=\d) ?(km|mi|min|m)$/gi, '');

export const readCostLabel = ({ text, line }: NodeLabel): number => readAmount(costIn(text) || '1', line);

/** Takes h from the labels, and names the nodes as the picture would, unless two would then share a name. */
export function finishLabelled(
  builder: GraphBuilder,
  labels: Map<string, NodeLabel>,
  format: 'dot' | 'mermaid',
): ParsedGraph {
  const shown = new Map<string, string>();
  for (const [id, { text, line }] of labels) {
    const label = plain(text);
    const h = label.match(H_IN_LABEL)?.[1];
    if (h) builder.setH(id, h, line);
    shown.set(id, plain(label.replace(H_IN_LABEL, '')).replace(/ ?[,:|/]$/, ''));
  }
  const nameOf = (id: string): string => shown.get(id) || id;
  const reading = builder.finish(format, 'per-edge');
  if (shown.size === 0 || new Set([...builder.nodes.keys()].map(nameOf)).size < builder.nodes.size) return reading;
  const nodes = [...builder.nodes.values()].map((node) => ({ ...node, name: nameOf(node.name) }));
  const edges = builder.edges.map((edge) => ({ ...edge, from: nameOf(edge.from), to: nameOf(edge.to) }));
  return { ...reading, graph: () => ({ nodes, edges }) };
}
