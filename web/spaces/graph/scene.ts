import type { Place } from '../../engine';
import { checkNumber, checkObject, checkOneOf, listOf, MAX_COST, type Point, show } from '../../engine/api/arguments';
import { EngineError } from '../../engine/api/errors';
import type { Scene, Settings } from '../../scene/scene';

/** A scene is copied whole into storage, so it holds less than the engine can search. */
export const MAX_GRAPH_NODES = 100_000;
export const MAX_GRAPH_EDGES = 200_000;

export interface GraphNode {
  readonly name: string;
  readonly h?: number;
  /** Where it is drawn, in pixels at the natural size. */
  readonly at?: Point;
}

export interface GraphEdge {
  readonly from: string;
  readonly to: string;
  readonly cost: number;
  readonly directed: boolean;
}

/** Every name in `edges` is in `nodes`. */
export interface GraphData {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
}

/** A graph's scene without its settings. */
export interface GraphMap {
  readonly graph: GraphData;
  readonly start: string;
  /** One or more. */
  readonly goal: readonly string[];
}

export interface GraphScene extends Settings, GraphMap {}

export const isGraph = (scene: Scene): scene is GraphScene => 'graph' in scene && scene.graph !== undefined;

export const hasNode = ({ graph }: GraphMap, place: Place): boolean => graph.nodes.some(({ name }) => name === place);

export interface GivenMarkers {
  readonly start?: string | undefined;
  readonly goals: readonly string[];
}

/** A marker that is not given goes to the node that is named for it or, failing that, to the first or the last. */
export function graphMapOf(graph: GraphData, { start, goals }: GivenMarkers): GraphMap {
  const { nodes } = graph;
  const named = (pattern: RegExp, among = nodes): string | undefined =>
    among.find(({ name }) => pattern.test(name))?.name;
  const from = start ?? named(/^(S|start|source|시작)$/i) ?? nodes[0]?.name ?? '';
  const others = nodes.filter(({ name }) => name !== from);
  // A table of h shows its goal by a zero, or by leaving it out.
  const withoutH = others.filter(({ h }) => !h);
  const zeros = nodes.some(({ h }) => h) ? others.filter(({ h }) => h === 0) : [];
  const goalName = /^(G|goal|end|target|목표)$/i;
  const last = withoutH.at(-1) ?? others.at(-1);
  const to = named(goalName, withoutH) ?? zeros.at(-1)?.name ?? named(goalName, others) ?? last?.name ?? from;
  return checkGraphMap({ graph, start: from, goal: goals.length > 0 ? goals : [to] });
}

export function checkName(field: string, name: unknown): string {
  if (typeof name === 'string' && /^[^\n\r]+$/.test(name)) return name;
  throw new EngineError((m) => m.badName(field, show(name)));
}

function checkNode(node: unknown): GraphNode {
  const { name, h, at } = checkObject('node', node);
  const coordinate = (axis: 'x' | 'y'): number => checkNumber(axis, checkObject('at', at)[axis], -MAX_COST, MAX_COST);
  return {
    name: checkName('node', name),
    ...(h !== undefined && { h: checkNumber('h', h, 0, MAX_COST) }),
    ...(at !== undefined && { at: { x: coordinate('x'), y: coordinate('y') } }),
  };
}

export function checkDistinct(list: readonly string[]): ReadonlySet<unknown> {
  const names = new Set<unknown>();
  for (const name of list) {
    if (names.has(name)) throw new EngineError((m) => m.secondNode(show(name)));
    names.add(name);
  }
  return names;
}

function checkKnown(names: ReadonlySet<unknown>, field: string, name: unknown): string {
  if (names.has(name)) return name as string;
  throw new EngineError((m) => m.unknownNode(field, show(name)));
}

export function checkMarkers(
  names: ReadonlySet<unknown>,
  { start, goal }: Record<string, unknown>,
): Omit<GraphMap, 'graph'> {
  const goals = listOf('goal', typeof goal === 'string' ? [goal] : goal, 1, MAX_GRAPH_NODES);
  return {
    start: checkKnown(names, 'start', start),
    goal: [...new Set(goals.map((name) => checkKnown(names, 'goal', name)))],
  };
}

/** Checks a value from outside, and returns a copy. */
export function checkGraphMap({ graph, ...markers }: Record<string, unknown>): GraphMap {
  const given = checkObject('graph', graph);
  const nodes = listOf('nodes', given.nodes, 1, MAX_GRAPH_NODES).map(checkNode);
  const names = checkDistinct(nodes.map(({ name }) => name));
  const edges = listOf('edges', given.edges, 0, MAX_GRAPH_EDGES).map((edge): GraphEdge => {
    const { from, to, cost = 1, directed = false } = checkObject('edge', edge);
    return {
      from: checkKnown(names, 'from', from),
      to: checkKnown(names, 'to', to),
      cost: checkNumber('cost', cost, 0, MAX_COST),
      directed: checkOneOf('directed', directed, [false, true]),
    };
  });
  return { graph: { nodes, edges }, ...checkMarkers(names, markers) };
}
