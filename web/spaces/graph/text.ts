// A scene's graph as the engine's graph text, and back.
import { readGraphText, writeGraphText } from '../../engine/graph/graph-text';
import { type GraphMap, graphMapOf } from './data';

export function graphFromText(text: string): GraphMap {
  const { nodes, edges, ...markers } = readGraphText(text);
  return graphMapOf({ nodes, edges }, markers);
}

export const textOfGraph = ({ graph, start, goal }: GraphMap, positions: boolean): string =>
  writeGraphText({ ...graph, start, goals: goal }, { positions });
