import type { GraphData } from '../../spaces/graph/scene';

export type GraphFormat = 'edge-list' | 'csv' | 'matrix' | 'dot' | 'mermaid' | 'dictionary';

export interface ParsedGraph {
  format: GraphFormat;
  /** False where the text does not say whether edges are directed, and it matters: the page then asks. */
  saysDirection: boolean;
  likelyDirected: boolean;
  /** True where the text could as well be a grid map: the page then opens it as a map, and offers the graph. */
  mayBeMap: boolean;
  /** `directed` is the answer to the question, and counts only where `saysDirection` is false. */
  graph(directed: boolean): GraphData;
  start?: string;
  goals: string[];
}
