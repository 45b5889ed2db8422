import type { Native } from '../wasm/native';
import { Graph } from './graph';
import type { GraphData } from './graph-data';
import { type EdgeDescription, type NodeDescription, readGraphText } from './graph-text';

export interface ParsedGraph {
  readonly graph: Graph;
  readonly start?: string;
  /** A list if there are several, so that it can be passed to `findPath` either way. */
  readonly goal?: string | string[];
  readonly goals: string[];
}

/** @internal It always has a table, so `auto` never means the straight line. */
export function dataOfDescription({
  nodes,
  edges,
}: {
  nodes: readonly NodeDescription[];
  edges: readonly EdgeDescription[];
}): GraphData {
  return {
    nodes: nodes.map(({ name }) => name),
    edges: edges.map(({ from, to, cost, directed }) => [from, to, cost, directed]),
    h: new Map(nodes.map(({ name, h = 0 }) => [name, h])),
    at: new Map(nodes.flatMap(({ name, at }) => (at ? [[name, [at.x, at.y]]] : []))),
  };
}

/** @internal */
export function parseGraph(native: Native, text: string): ParsedGraph {
  const { start, goals, ...described } = readGraphText(text);
  const graph = new Graph(native, dataOfDescription(described));
  const goal = goals.length > 1 ? goals : goals[0];
  return { graph, goals, ...(start && { start }), ...(goal && { goal }) };
}
