// Finds the graph in an opened text, in the project's own graph text or in any format that people paste.
import { isGraphText, readGraphTextWithin } from '../../engine/graph/graph-text';
import { type InputError, isInputError } from '../../formats/file-error';
import { type GraphMap, graphMapOf } from '../../spaces/graph/scene';
import { type ParsedGraph, readGraph } from '../graphs';
import { checkSize, GraphTooLargeError } from '../graphs/size';

export type FoundGraph = Omit<ParsedGraph, 'format'>;

/** To graph text, a row that begins with a wall is a comment, and the title "Maze - easy" above it is an edge. */
const WALLED_ROW = /^[ \t"]*#[#\t ,;/"]*[.SGD~^\d][#.SGD~^\d\t ,;/"]*$/m;

export function readOwnText(text: string): FoundGraph {
  const { nodes, edges, ...markers } = readGraphTextWithin(text, checkSize);
  return { ...markers, saysDirection: true, likelyDirected: false, mayBeMap: false, graph: () => ({ nodes, edges }) };
}

const unfenced = (text: string): string => (text.includes('```') ? text.replace(/^[ \t]*```.*/gm, '') : text);

/** Nothing for a text that is no graph. */
export function findGraph(text: string): FoundGraph | undefined {
  let fault: InputError | undefined;
  try {
    const found = readOwnText(unfenced(text));
    if (found.graph(true).nodes.length > 0) return { ...found, mayBeMap: WALLED_ROW.test(text) };
  } catch (error) {
    if (!isInputError(error) || error instanceof GraphTooLargeError) throw error;
    fault = error;
  }
  // A table headed "node", or Mermaid without its first line, begins as graph text does.
  const other = readGraph(text);
  if (!other && fault && isGraphText(unfenced(text)) && !WALLED_ROW.test(text)) throw fault;
  return other;
}

export function mapOfGraph(found: FoundGraph, directed: boolean): GraphMap {
  const graph = found.graph(directed);
  checkSize(graph.nodes.length, graph.edges.length);
  return graphMapOf(graph, found);
}
