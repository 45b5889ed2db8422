// The part of a release 0.2.0 patch that changes a graph. The stored graph may have the change already.
import { checkWhole } from '../../../engine/api/arguments';
import { type GraphEdge, type GraphMap, type GraphNode, MAX_GRAPH_EDGES } from '../../../spaces/graph/scene';

export interface GraphPatch {
  /** `edges` are the keys of those that the node had. */
  readonly renaming?: { from: string; to: string; edges: string[] };
  readonly nodes: readonly { node: GraphNode; fields: string[]; isNew?: true }[];
  readonly removed: readonly string[];
  /** How many such edges there now are. An edit takes the place of the only edge between its ends. */
  readonly edges: readonly { edge: GraphEdge; count: number; isEdit?: true }[];
  readonly start?: string;
  readonly goal?: { after: string[] };
  readonly nodeOrder?: readonly string[];
  readonly edgeOrder?: readonly string[];
}

const edgeKey = ({ from, to, cost, directed }: GraphEdge): string => `${from}\n${to}\n${cost}\n${+directed}`;
const endsKey = ({ from, to }: GraphEdge): string => [from, to].sort().join('\n');

/** Where the new name is taken, the two nodes become one, and only the edges that the patch knew move over. */
function renamed({ graph, start, goal }: GraphMap, { from, to, edges: known }: Required<GraphPatch>['renaming']) {
  const rename = (name: string): string => (name === from ? to : name);
  const isTaken = graph.nodes.some(({ name }) => name === to);
  const present = new Set(graph.edges.map(edgeKey));
  const edges = graph.edges.flatMap((edge) => {
    const moved = { ...edge, from: rename(edge.from), to: rename(edge.to) };
    if (isTaken && !known.includes(edgeKey(edge))) return edge;
    return isTaken && present.has(edgeKey(moved)) ? [] : moved;
  });
  const nodes = isTaken ? graph.nodes : graph.nodes.map((node) => ({ ...node, name: rename(node.name) }));
  return { graph: { nodes, edges }, start: rename(start), goal: goal.map(rename) };
}

function changedEdges(edges: readonly GraphEdge[], changes: GraphPatch['edges']): GraphEdge[] {
  const changed = new Set(changes.map(({ edge }) => edgeKey(edge)));
  const edits = new Map(changes.filter(({ isEdit }) => isEdit).map(({ edge }) => [endsKey(edge), edge]));
  const placed = new Set<GraphEdge>();
  const kept = edges.flatMap((edge) => {
    if (!changed.has(edgeKey(edge))) return edge;
    const edit = edits.get(endsKey(edge));
    return edit && !placed.has(edit) && placed.add(edit) ? edit : [];
  });
  const added = changes.filter(({ edge }) => !placed.has(edge));
  return kept.concat(
    added.flatMap(({ edge, count }) => Array(checkWhole('count', count, 0, MAX_GRAPH_EDGES)).fill(edge)),
  );
}

/** What the order does not name goes last. */
function inOrder<T>(items: T[], keyOf: (item: T) => string, order: readonly string[] = []): T[] {
  const places = new Map<string, number[]>();
  for (const [place, key] of order.entries()) if (!places.get(key)?.push(place)) places.set(key, [place]);
  return items
    .map((item) => ({ item, place: places.get(keyOf(item))?.shift() ?? order.length }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

export function applyGraphPatch(original: GraphMap, patch: GraphPatch): GraphMap {
  const map = patch.renaming ? renamed(original, patch.renaming) : original;
  const nodes = new Map(map.graph.nodes.map((node) => [node.name, node]));
  for (const { node, fields, isNew } of patch.nodes) {
    const current = nodes.get(node.name) ?? node;
    const [{ h }, { at }] = [fields.includes('h') ? node : current, fields.includes('at') ? node : current];
    if (isNew) nodes.delete(node.name);
    nodes.set(node.name, { name: node.name, ...(h !== undefined && { h }), ...(at && { at }) });
  }
  const edges = inOrder(changedEdges(map.graph.edges, patch.edges), edgeKey, patch.edgeOrder);
  const [start, goal] = [patch.start ?? map.start, patch.goal?.after ?? map.goal];
  const used = new Set([start, ...goal, ...edges.flatMap(({ from, to }) => [from, to])]);
  for (const name of patch.removed) if (!used.has(name)) nodes.delete(name);
  return { graph: { nodes: inOrder([...nodes.values()], ({ name }) => name, patch.nodeOrder), edges }, start, goal };
}
