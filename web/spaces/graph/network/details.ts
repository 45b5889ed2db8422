// What a network shows once it is zoomed far enough: names, one-way arrows and the search's numbers. In pixels.
import type { Mark } from '../../../board/appearance';
import type { Snapshot } from '../../../board/snapshot';
import { type Box, contains } from '../../../board/viewport';
import { type FigureText, numbersNote, type Piece } from '../../../diagram/figure';
import { shownNameOf, textWidth } from '../../../diagram/measures';
import { boxAt, overlaps } from '../../../diagram/plane';
import type { Point, TraceEvent } from '../../../engine';
import { memo } from '../../../scene/memo';
import { dotAt, middleOf, scaled } from './figure';
import { BACK, FORWARD, type Network, pointIn, spanOf } from './network';
import type { NetworkScene, Roads } from './roads';
import type { Sight } from './sheet';

/** From a typical line of this many pixels, nodes have room for their numbers. */
export const READABLE_SPACING = 44;
const TYPE = 11;
const SHORTEST_NAMED = 45;
const SHORTEST_WITH_ARROW = 40;
/** Between two labels of one street. */
const LEAST_REPEAT = 320;
const MOST_LABELS = 150;
const MARKER_ROOM = 34;

/** The estimate is for bold type. */
const widthOf = (text: string): number => 0.85 * textWidth(text, TYPE);

function boxOf({ text, at, angle = 0 }: FigureText): Box {
  const [width, turn] = [widthOf(text), (angle * Math.PI) / 180];
  return boxAt(at, Math.abs(width * Math.cos(turn)) + TYPE, Math.abs(width * Math.sin(turn)) + TYPE + 2);
}

const boxOfLandmark = memo(boxOf);

/** Whether a label covers nothing. If so, its box is added to `taken`. */
function claim(taken: Box[], label: FigureText): boolean {
  const box = boxOf(label);
  return !taken.some((other) => overlaps(box, other)) && taken.push(box) > 0;
}

/** Those that do not cover one another, the first choosing first. */
function thinned(labels: readonly FigureText[]): FigureText[] {
  const taken: Box[] = [];
  return labels.filter((label) => claim(taken, label));
}

/** Beside the straight stretches of the main streets first. */
function streetNames(network: Network, visible: readonly number[], scale: number): FigureText[] {
  const named = visible
    .map((line) => network.line(line))
    .filter((line) => line.name && spanOf(line) * scale > SHORTEST_NAMED)
    .sort((a, b) => b.rank - a.rank || spanOf(b) - spanOf(a));
  const labels: FigureText[] = [];
  for (const line of named) {
    if (labels.length === MOST_LABELS) break;
    const text = line.name ?? '';
    const middle = middleOf(line);
    const at = scaled(middle, scale);
    const [first, last] = [pointIn(line.points, 0), pointIn(line.points, -1)];
    const turn = Math.atan((last.y - first.y) / (last.x - first.x));
    const bulge = Math.abs((middle.y - first.y) * Math.cos(turn) - (middle.x - first.x) * Math.sin(turn));
    const isRepeat = labels.some(
      (other) => other.text === text && Math.hypot(other.at.x - at.x, other.at.y - at.y) < LEAST_REPEAT,
    );
    if (isRepeat || bulge > 0.08 * spanOf(line) || spanOf(line) * scale < 0.7 * widthOf(text)) continue;
    const beside = { x: at.x + TYPE * Math.sin(turn), y: at.y - TYPE * Math.cos(turn) };
    labels.push({ text, at: beside, size: TYPE, tint: 'muted', halo: 3, angle: (turn * 180) / Math.PI });
  }
  return labels;
}

function oneWayArrows({ network, directions }: Roads, visible: readonly number[], scale: number): Mark {
  const arrows = visible.flatMap((index) => {
    const [line, direction] = [network.line(index), directions[index]];
    if ((direction !== FORWARD && direction !== BACK) || spanOf(line) * scale < SHORTEST_WITH_ARROW) return [];
    const middle = middleOf(line);
    const { x, y } = scaled(middle, scale);
    const barb = (aside: number): string => {
      const turn = ((middle.angle + (direction === FORWARD ? 180 : 0) + aside) * Math.PI) / 180;
      return `${(x + 5 * Math.cos(turn)).toFixed(1)} ${(y + 5 * Math.sin(turn)).toFixed(1)}`;
    };
    return `M${barb(-38)}L${x.toFixed(1)} ${y.toFixed(1)}L${barb(38)}`;
  });
  return { d: arrows.join(''), stroke: 'muted', width: 1.4 };
}

const hasRoomForNumbers = ({ spacing }: Network, scale: number): boolean => spacing * scale >= READABLE_SPACING;

function findLandmarks(roads: Roads, { area, scale }: Sight): Piece {
  const { network } = roads;
  const visible = network.linesIn(area);
  const arrows = oneWayArrows(roads, visible, scale);
  if (!roads.namesNodes) return { marks: [arrows], labels: thinned(streetNames(network, visible, scale)) };
  const nodes = hasRoomForNumbers(network, scale)
    ? network.names.filter((_, node) => contains(area, network.pointOf(node)))
    : [];
  const pointOf = (name: string): Point => scaled(network.pointOf(name), scale);
  const names = nodes.slice(0, 4 * MOST_LABELS).map((name): FigureText => {
    const { x, y } = pointOf(name);
    return { text: shownNameOf(name), at: { x, y: y + TYPE + 2 }, size: TYPE, tint: 'muted' };
  });
  const dots: Mark = { d: nodes.map((name) => dotAt(pointOf(name))).join(''), stroke: 'muted', width: 5 };
  return { marks: [arrows, dots], labels: thinned(names) };
}

const lastLandmarks = new WeakMap<Uint8Array, { key: string; piece: Piece }>();

/** What does not change with the step. */
function landmarksOf(roads: Roads, sight: Sight): Piece {
  const key = JSON.stringify(sight);
  const last = lastLandmarks.get(roads.directions);
  const piece = last?.key === key ? last.piece : findLandmarks(roads, sight);
  lastLandmarks.set(roads.directions, { key, piece });
  return piece;
}

function noteOf({ labels, w, moment }: Snapshot<NetworkScene>, entry: TraceEvent<string>): string {
  if (labels === 'none' || labels === 'arrows') return '';
  if (labels === 'order') return `${moment.turnOf(entry) ?? ''}`;
  if (labels !== 'auto' && labels !== 'fgh') return `${labels} ${w.cost(entry[labels])}`;
  return numbersNote({ g: Number(w.cost(entry.g)), h: Number(w.cost(entry.h)) }, w);
}

/** Above its node if there is room, or else below it or to one side. */
function placesOfNumber(text: string, { x, y }: Point): FigureText[] {
  const [up, aside] = [MARKER_ROOM / 2 + TYPE, widthOf(text) / 2 + MARKER_ROOM / 2 + TYPE / 2];
  const places = [
    ...[-14, 14, -up].map((dy) => ({ x, y: y + dy })),
    ...[aside, -aside].map((dx) => ({ x: x + dx, y })),
  ];
  return places.map((at) => ({ text, at, size: TYPE, tint: 'text' }));
}

/** The numbers are those of the current node and the open ones. They give way to a marker, and a name to them. */
export function detailsOf(
  roads: Roads,
  seen: Snapshot<NetworkScene>,
  sight: Sight,
  open: readonly TraceEvent<string>[],
): Piece {
  const { scene, moment, scale } = seen;
  const pointOf = (name: string): Point => scaled(roads.network.pointOf(name), scale);
  const markers = [scene.start, ...scene.goal.slice(0, MOST_LABELS)].map(pointOf);
  const taken = markers.map((at) => boxAt(at, MARKER_ROOM, MARKER_ROOM));
  const hasNumbers = hasRoomForNumbers(roads.network, scale) && !seen.isRushing;
  const entries = hasNumbers ? [moment.current ?? [], open].flat().slice(0, MOST_LABELS) : [];
  const numbers = entries.flatMap((entry): FigureText[] => {
    const text = noteOf(seen, entry);
    const label = text ? placesOfNumber(text, pointOf(entry.place)).find((each) => claim(taken, each)) : undefined;
    return label ? [label] : [];
  });
  const { marks, labels } = landmarksOf(roads, sight);
  const isClear = (label: FigureText): boolean => !taken.some((box) => overlaps(box, boxOfLandmark(label)));
  return { marks, labels: [...labels.filter(isClear), ...numbers] };
}
