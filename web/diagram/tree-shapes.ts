import { hierarchy, tree } from 'd3-hierarchy';

/** The parent of every root, which makes one tree of a forest. */
const TOP = -1;

/**
 * A tidy layout of a forest in which `parents[i] < i`, or is -1 for a root. `widths` include any gap wanted between
 * neighbours. Each `x` is a centre, and the picture's left edge is at 0.
 */
export function placeTree(parents: readonly number[], widths: readonly number[]): { x: number; depth: number }[] {
  const children = parents.map((): number[] => []);
  const roots: number[] = [];
  for (const [node, parent] of parents.entries()) (children[parent] ?? roots).push(node);

  const halfWidth = (node: number): number => (widths[node] as number) / 2;
  const layOut = tree<number>()
    .nodeSize([1, 1])
    .separation((a, b) => halfWidth(a.data) + halfWidth(b.data));
  const top = layOut(hierarchy(TOP, (node) => children[node] ?? roots));

  const nodes = top.descendants().filter((node) => node !== top);
  const leftEdge = nodes.reduce((edge, { x, data }) => Math.min(edge, x - halfWidth(data)), Infinity);
  return nodes.sort((a, b) => a.data - b.data).map(({ x, depth }) => ({ x: x - leftEdge, depth: depth - 1 }));
}
