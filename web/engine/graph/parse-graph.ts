import type { Native } from '../wasm/native';
import { Graph } from './graph';
import { readGraphText } from './graph-text';

export interface ParsedGraph {
  readonly graph: Graph;
  readonly start?: string;
  /** A list if there are several, so that it can be passed to `findPath` either way. */
  readonly goal?: string | string[];
  readonly goals: string[];
}

/** @internal */
export function parseGraph(native: Native, text: string): ParsedGraph {
  const { nodes, edges, start, goals } = readGraphText(text);
  const graph = new Graph(native, {
    nodes: nodes.map(({ name }) => name),
    edges: edges.map(({ from, to, cost, directed }) => [from, to, cost, directed]),
    h: new Map(nodes.map(({ name, h = 0 }) => [name, h])),
  });
  const goal = goals.length > 1 ? goals : goals[0];
  return { graph, goals, ...(start && { start }), ...(goal && { goal }) };
}
