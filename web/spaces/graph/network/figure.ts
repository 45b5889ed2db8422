// What lies over a network's layers at one step: the frontier, the routes and the closed streets. In pixels.
import { lineColours, type Mark } from '../../../board/appearance';
import { askedPlace, isFaded, type Snapshot } from '../../../board/snapshot';
import type { Tint } from '../../../board/tint';
import { type Box, contains } from '../../../board/viewport';
import { pillPath } from '../../../diagram/figure';
import type { Point, TraceEvent } from '../../../engine';
import { SIDES } from '../../../playback/moment';
import { LEAST_WITH_HALO, streetWidth, widthOfRank } from './layers';
import { type Line, type Network, pointIn } from './network';
import { type Leg, legsAlong, type NetworkScene, pathAlong, pathThrough, type Roads } from './roads';

type Seen = Snapshot<NetworkScene>;

/** `kind` tells the style sheet and the tests what it is. */
export interface NamedMark extends Mark {
  readonly kind: 'frontier' | 'closed' | 'cheaper' | 'route' | 'path-edge' | 'path' | 'current' | 'asked';
}

export const scaled = ({ x, y }: Point, scale: number): Point => ({ x: x * scale, y: y * scale });

/** A line of no length, whose round ends make a dot. */
export const dotAt = ({ x, y }: Point): string => `M${x.toFixed(1)} ${y.toFixed(1)}h0`;

export const ringAt = (point: Point, radius: number): string => pillPath(point, radius, radius);

/** Halfway along a line, with the way that it runs there in degrees. */
export function middleOf({ points }: Line): Point & { angle: number } {
  const all = Array.from({ length: points.length / 2 }, (_, i) => pointIn(points, i));
  const pieces = all.slice(1).map((to, i) => {
    const from = all[i] ?? to;
    return { from, dx: to.x - from.x, dy: to.y - from.y, length: Math.hypot(to.x - from.x, to.y - from.y) };
  });
  let left = pieces.reduce((total, { length }) => total + length, 0) / 2;
  for (const { from, dx, dy, length } of pieces) {
    const share = left / length;
    if (share <= 1)
      return { x: from.x + share * dx, y: from.y + share * dy, angle: (Math.atan2(dy, dx) * 180) / Math.PI };
    left -= length;
  }
  return { ...pointIn(points, 0), angle: 0 };
}

/** The open entries within an area. */
export function frontierIn({ network }: Roads, { moment }: Seen, area: Box): TraceEvent<string>[] {
  const { trace } = moment.run;
  if (!trace || moment.phase === 'before' || moment.isTooLongToList) return [];
  return trace.open(moment.count).filter(({ index }) => contains(area, network.pointOf(trace.nodeAt(index))));
}

/** The way by which an entry was reached, from the start or on to the goal. */
export function legsTo(roads: Roads, { moment }: Seen, entry: TraceEvent<string>): Leg[] {
  const { trace } = moment.run;
  const nodes = trace?.wayTo(entry).map((index) => trace.nodeAt(index)) ?? [];
  return legsAlong(roads, entry.side === 0 ? nodes : nodes.reverse());
}

/** Each open node is a bright dot, at the end of the line that led there. */
function frontier(roads: Roads, seen: Seen, open: readonly TraceEvent<string>[], width: number): NamedMark[] {
  const { network } = roads;
  const { scale } = seen;
  return SIDES.flatMap((side): NamedMark[] => {
    const own = open.filter((entry) => entry.side === side);
    if (own.length === 0) return [];
    const { line, halo } = lineColours({ state: 'open', side, isFaded: isFaded(seen, 'open') });
    const legs = own.flatMap(({ parent = '', place }) => legsAlong(roads, side ? [place, parent] : [parent, place]));
    const dots = own.map(({ place }) => dotAt(scaled(network.pointOf(place), scale))).join('');
    const dot = 1.6 + 1.7 * width;
    return [
      { kind: 'frontier', d: pathAlong(network, legs, scale), stroke: line, width },
      ...(width > LEAST_WITH_HALO ? [{ kind: 'frontier', d: dots, stroke: halo, width: dot + 4 } as const] : []),
      { kind: 'frontier', d: dots, stroke: line, width: dot },
    ];
  });
}

/** A closed street is broken, and has a sign. */
function closures({ network, closed }: Roads, scale: number, width: number): NamedMark[] {
  if (closed.size === 0) return [];
  const lines = Array.from(closed, (line) => network.line(line));
  const d = lines.map(({ points }) => pathThrough(points, scale)).join('');
  const signs = lines.map((line) => scaled(middleOf(line), scale));
  const mark = (data: string, stroke: Tint, pixels: number): NamedMark => ({
    kind: 'closed',
    d: data,
    stroke,
    width: pixels,
  });
  return [
    mark(d, 'floor', widthOfRank(width, 3) + 2),
    { ...mark(d, 'goal', Math.max(2, width)), dash: `1 ${3 + width}` },
    mark(signs.map(dotAt).join(''), 'on-marker', 16),
    mark(signs.map(dotAt).join(''), 'goal', 13),
    mark(signs.map(({ x, y }) => `M${x - 3} ${y}h6`).join(''), 'on-marker', 2.4),
  ];
}

function routes(roads: Roads, seen: Seen, width: number): NamedMark[] {
  const { moment, scale } = seen;
  const { current, path, run } = moment;
  const along = (legs: readonly Leg[]): string => pathAlong(roads.network, legs, scale);
  if (current) {
    const at = scaled(roads.network.pointOf(current.place), scale);
    // Played fast, the way to each node in turn would only flicker.
    const way = seen.isRushing ? '' : along(legsTo(roads, seen, current));
    return [
      { kind: 'route', d: way, stroke: 'accent', width: 1 + width },
      { kind: 'current', d: ringAt(at, 3.5 + width), fill: 'current', stroke: 'text', width: 2 },
    ];
  }
  if (path.length === 0) return [];
  const d = along(legsAlong(roads, path));
  const thick = 2.6 + 1.1 * width;
  const cheaper = along(legsAlong(roads, run.cheaper?.path ?? []));
  return [
    ...(cheaper ? [{ kind: 'cheaper', d: cheaper, stroke: 'text', width: 2.5, dash: '5 6' } as const] : []),
    { kind: 'path-edge', d, stroke: 'floor', width: thick + 4 },
    { kind: 'path', d, stroke: 'accent', width: thick },
  ];
}

export function searchMarks(roads: Roads, seen: Seen, open: readonly TraceEvent<string>[]): NamedMark[] {
  const { network } = roads;
  const width = streetWidth(network, seen.scale);
  const asked = askedPlace(seen);
  const ring = asked === undefined ? '' : ringAt(scaled(network.pointOf(asked), seen.scale), 12);
  return [
    ...frontier(roads, seen, open, width),
    ...closures(roads, seen.scale, width),
    ...routes(roads, seen, width),
    ...(ring ? [{ kind: 'asked', d: ring, stroke: 'warning', width: 3, dash: '4 6' } as const] : []),
  ];
}

export const riverMarks = ({ rivers }: Network, scale: number): Mark[] =>
  rivers.map(({ points, width }) => ({ d: pathThrough(points, scale), stroke: 'water', width: width * scale }));
