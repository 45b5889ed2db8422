import { NODE_RADIUS } from '../../../diagram/measures';
import { between, direction, distance, step } from '../../../diagram/plane';
import type { Point } from '../../../engine/api/arguments';

/** The control points of a line, or of a quadratic or cubic Bézier curve. */
export type Curve = readonly Point[];

export interface Pill {
  centre: Point;
  halfWidth: number;
}

const HEAD_LENGTH = 11;
const HEAD_HALF_WIDTH = 4.5;

export function pointOn(curve: Curve, share: number): Point {
  const points = [...curve];
  for (let last = points.length - 1; last > 0; last--) {
    for (let i = 0; i < last; i++) points[i] = between(points[i] as Point, points[i + 1] as Point, share);
  }
  return points[0] as Point;
}

/** Where the ray from a node's centre towards a point leaves the node. */
function rim({ centre, halfWidth }: Pill, towards: Point): Point {
  const heading = direction(centre, towards);
  const straight = halfWidth - NODE_RADIUS;
  const [across, down] = [Math.abs(heading.x), Math.abs(heading.y)];
  const miss = straight * down;
  const reach =
    NODE_RADIUS * across < miss
      ? NODE_RADIUS / down
      : straight * across + Math.sqrt(NODE_RADIUS * NODE_RADIUS - miss * miss);
  return step(centre, heading, reach);
}

/** From rim to rim, with its middle about `bow` to the right of the straight line. */
export function arc(from: Pill, to: Pill, bow: number): Curve {
  const [start, end] = [rim(from, to.centre), rim(to, from.centre)];
  if (!bow) return [start, end];
  const control = step(between(start, end, 0.5), direction(from.centre, to.centre), 0, 1.6 * bow);
  return [rim(from, control), control, rim(to, control)];
}

/** A loop that reaches about `size` beyond the rim. */
export function loop(node: Pill, heading: Point, size: number): Curve {
  const foot = rim(node, step(node.centre, heading, 1));
  const [start, end] = [-9, 9].map((aside) => rim(node, step(foot, heading, 0, aside))) as [Point, Point];
  return [start, step(foot, heading, 1.4 * size, -size), step(foot, heading, 1.4 * size, size), end];
}

function coordinates(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`).join(' ');
}

export function pathOf(curve: Curve): string {
  return `M${coordinates(curve.slice(0, 1))}${'LQC'[curve.length - 2]}${coordinates(curve.slice(1))}`;
}

/** An arrowhead's tip and two barbs. It follows the stretch of curve that it covers, not the tangent at the tip. */
export function headOf(curve: Curve): Point[] {
  const [control, tip] = curve.slice(-2) as [Point, Point];
  const covered = HEAD_LENGTH / (curve.length - 1) / distance(control, tip);
  const back = direction(tip, pointOn(curve, Math.max(0, 1 - covered)));
  return [tip, step(tip, back, HEAD_LENGTH, HEAD_HALF_WIDTH), step(tip, back, HEAD_LENGTH, -HEAD_HALF_WIDTH)];
}

export function polygonOf(points: readonly Point[]): string {
  return `M${coordinates(points)}Z`;
}
