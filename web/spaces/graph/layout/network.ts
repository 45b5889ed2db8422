import type { Point } from '../../../engine/api/arguments';

/** A node while it is being placed. */
export interface Body {
  x: number;
  y: number;
  readonly halfWidth: number;
  readonly fixed: boolean;
  readonly ties: Tie[];
}

/** All the edges between two different nodes. */
export interface Tie {
  readonly a: Body;
  readonly b: Body;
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

export function otherEnd({ a, b }: Tie, body: Body): Body {
  return a === body ? b : a;
}

export function tiesAmong(bodies: readonly Body[]): Tie[] {
  return bodies.flatMap((body) => body.ties.filter(({ a }) => a === body));
}

/** The fewest edges to each body that can be reached, nearest first. */
export function hopsFrom(sources: readonly Body[]): Map<Body, number> {
  const hops = new Map(sources.map((source) => [source, 0]));
  for (const [body, count] of hops) {
    for (const tie of body.ties) {
      const next = otherEnd(tie, body);
      if (!hops.has(next)) hops.set(next, count + 1);
    }
  }
  return hops;
}

export function moveTo(body: { x: number; y: number }, { x, y }: Point): void {
  body.x = x;
  body.y = y;
}

function side({ a, b }: Tie, { x, y }: Body): number {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

/** How many of `others` a tie crosses. Sharing an end is no crossing. */
export function crossings(tie: Tie, others: readonly Tie[]): number {
  let count = 0;
  for (const other of others) {
    if (side(tie, other.a) * side(tie, other.b) < 0 && side(other, tie.a) * side(other, tie.b) < 0) count++;
  }
  return count;
}

/** A dense graph will have crossings anyway, and is better left symmetric. */
export function crossingCost(bodies: readonly Body[], ties: readonly Tie[]): number {
  return ties.length < 2 * bodies.length ? 0.8 : 0.01;
}
