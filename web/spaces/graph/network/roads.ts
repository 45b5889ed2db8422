// A network as one scene lets it be travelled.
import type { Messages } from '../../../messages/en';
import type { Scene } from '../../../scene/scene';
import { BACK, FORWARD, type Network } from './network';

export interface NetworkScene extends Scene {
  readonly start: string;
  readonly goal: readonly string[];
}

export interface Roads {
  readonly network: Network;
  /** For each line, the ways in which it can be travelled while it is open. */
  readonly directions: Uint8Array;
  readonly closed: ReadonlySet<number>;
  /** Its nodes are known by their names, rather than by those of its lines. */
  readonly namesNodes?: boolean;
  /** Whose data it is. */
  credit?(m: Messages): { readonly text: string; readonly link?: string };
}

/** What a kind of space has to tell the drawing of a network. */
export interface NetworkSource<S extends NetworkScene> {
  /** It is called for every frame. */
  roadsOf(scene: S): Roads;
  withGoal(scene: S, goal: readonly string[]): S;
  /** Closes a line, or opens it again. */
  toggle?(scene: S, line: number): S;
}

/** A line, and whether it is travelled from its `from`. */
export type Leg = readonly [line: number, isForward: boolean];

export const isOpen = ({ directions, closed }: Roads, line: number): boolean =>
  directions[line] !== 0 && !closed.has(line);

/** Whether a marker there could go anywhere, were no street closed. */
export const isOnRoad = ({ network, directions }: Roads, node: number): boolean =>
  network.linesAt(node).some((line) => directions[line] !== 0);

/** The cheapest line that leads from one node to the other. */
function legBetween({ network, directions, closed }: Roads, node: number, next: number): Leg | undefined {
  let [best, least]: [Leg | undefined, number] = [undefined, Infinity];
  for (const line of network.linesAt(node)) {
    const { from, to, cost } = network.line(line);
    const isForward = from === node;
    const isAllowed = (directions[line] ?? 0) & (isForward ? FORWARD : BACK) && !closed.has(line);
    if ((isForward ? to : from) === next && isAllowed && cost < least) [best, least] = [[line, isForward], cost];
  }
  return best;
}

export function legsAlong(roads: Roads, path: readonly (string | number)[]): Leg[] {
  const nodes = path.map((node) => (typeof node === 'string' ? (roads.network.ids.get(node) ?? -1) : node));
  return nodes.slice(1).flatMap((next, i) => {
    const leg = legBetween(roads, nodes[i] ?? -1, next);
    return leg ? [leg] : [];
  });
}

const pixels = (length: number): number => Math.round(10 * length) / 10;

/** SVG path data, in pixels from the map's corner. */
export function pathThrough(points: readonly number[], scale: number, isForward = true, goesOn = false): string {
  let d = '';
  for (let i = goesOn ? 2 : 0; i < points.length; i += 2) {
    const at = isForward ? i : points.length - 2 - i;
    d += `${i ? 'L' : 'M'}${pixels((points[at] as number) * scale)} ${pixels((points[at + 1] as number) * scale)}`;
  }
  return d;
}

/** Legs that follow one another make one stroke, so that its dashes run on. */
export function pathAlong(network: Network, legs: readonly Leg[], scale: number): string {
  let [d, end] = ['', -1];
  for (const [line, isForward] of legs) {
    const { from, to, points } = network.line(line);
    d += pathThrough(points, scale, isForward, end === (isForward ? from : to));
    end = isForward ? to : from;
  }
  return d;
}
