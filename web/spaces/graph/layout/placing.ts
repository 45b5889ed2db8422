import { costWidth, halfWidthOf } from '../../../diagram/measures';
import { ORIGIN } from '../../../diagram/plane';
import { MAX_COST } from '../../../engine/api/arguments';
import type { GraphData } from '../scene';
import { fit, layOutAsTree, orient, shelve, transform } from './framing';
import { hopsFrom, type LayoutNode, otherEnd, seededRandom } from './links';
import { shapesOf } from './shapes';
import { relax } from './springs';
import { separate, untangle } from './untangling';

/** Up to this many nodes and edges together, a drawing grows until its labels fit. More would be too small to read. */
const MOST_FITTED = 120;
const MOST_GROWTHS = 16;
const GROWTH = 1.1;

/** Gives each node without a position a whole-number one, the same every time. The others stay where they are. */
export function placeNodes(graph: GraphData, start: string, goals: readonly string[]): GraphData {
  if (graph.nodes.every(({ at }) => at)) return graph;
  const named = layoutNodesOf(graph);
  const nodes = [...named.values()];
  const fixed = nodes.filter((node) => node.fixed);
  const free = nodes.filter((node) => !node.fixed);
  const ends = goals.flatMap((goal) => named.get(goal) ?? []);
  const random = seededRandom();

  const parts = partsOf(nodes, fixed, named.get(start), ends);
  for (const part of parts) {
    const first = part[0] as LayoutNode;
    if (first.fixed) {
      relax(part, random);
      continue;
    }
    if (!layOutAsTree(part)) {
      relax(part, random);
      orient(part, first, ends.find((end) => end !== first && part.includes(end)) ?? (part.at(-1) as LayoutNode));
    }
    fit(part);
  }
  shelve(parts);
  separate(nodes, random);

  const size = graph.nodes.length + graph.edges.length;
  const mostGrowths = fixed.length ? 2 : MOST_GROWTHS;
  for (let growths = size > MOST_FITTED ? 0 : mostGrowths; ; growths--) {
    untangle(nodes, random);
    separate(nodes, random);
    transform(free, ({ x, y }) => ({ x: storable(x), y: storable(y) }));
    const withPositions = graph.nodes.map((node) => {
      const { x, y } = named.get(node.name) as LayoutNode;
      return node.at ? node : { ...node, at: { x, y } };
    });
    const placed = { ...graph, nodes: withPositions };
    if (!growths || !shapesOf(placed).crowded) return placed;
    // Around given positions nothing can grow, so the next round only tries other places.
    if (!fixed.length) transform(free, ({ x, y }) => ({ x: x * GROWTH, y: y * GROWTH }));
  }
}

/** Within a scene's limits. Adding 0 turns -0, which JSON would not keep, into 0. */
const storable = (value: number): number => Math.round(Math.min(Math.max(value, -MAX_COST), MAX_COST)) + 0;

function layoutNodesOf({ nodes, edges }: GraphData): Map<string, LayoutNode> {
  const named = new Map<string, LayoutNode>();
  for (const { name, at } of nodes) {
    const { x, y } = at ?? ORIGIN;
    named.set(name, { x, y, halfWidth: halfWidthOf(name), fixed: !!at, links: [] });
  }
  for (const { from, to, cost } of edges) {
    const [a, b] = [named.get(from), named.get(to)] as [LayoutNode, LayoutNode];
    if (a === b) continue;
    const known = a.links.find((link) => otherEnd(link, a) === b);
    if (!known) {
      const link = { a, b, cost, room: costWidth(cost) + 40, bow: 0 };
      a.links.push(link);
      b.links.push(link);
    } else if (known.a === a || known.cost !== cost) {
      // Any further edge takes a lane of its own, but for the way back at the same cost.
      known.bow += costWidth(cost) / 2 + 5;
    }
  }
  return named;
}

/** The connected parts, with all that is fixed as one. That comes first, then the start's part; a goal's comes last. */
function partsOf(
  nodes: LayoutNode[],
  fixed: LayoutNode[],
  start: LayoutNode | undefined,
  ends: LayoutNode[],
): LayoutNode[][] {
  const parts: LayoutNode[][] = [];
  const seen = new Set<LayoutNode>();
  for (const sources of [fixed, start ? [start] : [], ...nodes.map((node) => [node])]) {
    if (sources.every((source) => seen.has(source))) continue;
    const part = [...hopsFrom(sources).keys()];
    for (const node of part) seen.add(node);
    parts.push(part);
  }
  const hasGoal = (part: LayoutNode[]): number => Number(ends.some((end) => part.includes(end)));
  return [...parts.splice(0, 1), ...parts.sort((a, b) => hasGoal(a) - hasGoal(b))];
}
