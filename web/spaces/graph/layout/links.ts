import type { Point } from '../../../engine/api/arguments';

/** A node while it is being placed. */
export interface LayoutNode {
  x: number;
  y: number;
  readonly halfWidth: number;
  readonly fixed: boolean;
  readonly links: Link[];
}

/** All the edges between two different nodes. */
export interface Link {
  readonly a: LayoutNode;
  readonly b: LayoutNode;
  /** Of the first edge, which runs from `a` to `b`. */
  readonly cost: number;
  /** The length that its labels need between the two rims. */
  readonly room: number;
  /** How far its curves spread to either side. */
  bow: number;
}

export type Random = () => number;

/** The usual distance between the centres of two joined circles. */
export const SPACING = 112;

/** Park and Miller's generator, giving numbers between -1 and 1. */
export function seededRandom(): Random {
  let state = 20_240_607;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2 ** 30 - 1;
  };
}

export function otherEnd({ a, b }: Link, node: LayoutNode): LayoutNode {
  return a === node ? b : a;
}

export function linksAmong(nodes: readonly LayoutNode[]): Link[] {
  return nodes.flatMap((node) => node.links.filter(({ a }) => a === node));
}

/** The fewest edges to each node that can be reached, nearest first. */
export function hopsFrom(sources: readonly LayoutNode[]): Map<LayoutNode, number> {
  const hops = new Map(sources.map((source) => [source, 0]));
  for (const [node, count] of hops) {
    for (const link of node.links) {
      const next = otherEnd(link, node);
      if (!hops.has(next)) hops.set(next, count + 1);
    }
  }
  return hops;
}

export function moveTo(node: { x: number; y: number }, { x, y }: Point): void {
  node.x = x;
  node.y = y;
}

function side({ a, b }: Link, { x, y }: LayoutNode): number {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

/** How many of `others` a link crosses. Sharing an end is no crossing. */
export function crossings(link: Link, others: readonly Link[]): number {
  let count = 0;
  for (const other of others) {
    if (side(link, other.a) * side(link, other.b) < 0 && side(other, link.a) * side(other, link.b) < 0) count++;
  }
  return count;
}

/** A dense graph will have crossings anyway, and is better left symmetric. */
export function crossingCost(nodes: readonly LayoutNode[], links: readonly Link[]): number {
  return links.length < 2 * nodes.length ? 0.8 : 0.01;
}
