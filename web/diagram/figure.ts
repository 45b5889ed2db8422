// A drawing of nodes and edges. The board, the search tree and exported pictures only paint this.
import { type Mark, type PlaceData, stateColours } from '../board/appearance';
import { mix, type Tint } from '../board/tint';
import type { Box } from '../board/viewport';
import { type Place, type Point, TRAITS, type TraceEvent } from '../engine';
import type { Wording } from '../narration/wording';
import type { PlaceState } from '../playback/moment';
import { LABEL_TYPE, NAME_TYPE, NODE_RADIUS, numberText } from './measures';

/** Text centred on a point. One that is not bold has a halo, since it may lie over a line. */
export interface FigureText {
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  readonly tint: Tint;
  readonly isBold?: boolean;
  /** The width of its halo, if not the usual. */
  readonly halo?: number;
  /** It begins at the point instead. */
  readonly isFlush?: boolean;
  /** In degrees, clockwise. */
  readonly angle?: number;
}

export interface Piece {
  readonly marks: readonly Mark[];
  readonly labels: readonly FigureText[];
}

export interface NodePiece extends Piece {
  readonly place: Place;
  readonly centre: Point;
  readonly halfWidth: number;
  readonly state: PlaceState | undefined;
}

/** In pixels at the natural size. */
export interface Figure {
  readonly bounds: Box;
  readonly edges: readonly Piece[];
  readonly nodes: readonly NodePiece[];
}

/** A circle, or a pill if it is wider than high. */
export function pillPath({ x, y }: Point, halfWidth: number, radius = NODE_RADIUS): string {
  const straight = halfWidth - radius;
  const end = (dy: number): string => `a${radius} ${radius} 0 010 ${2 * dy * radius}`;
  return `M${x + straight} ${y - radius}${end(1)}h${-2 * straight}${end(-1)}z`;
}

export function roundedBox({ x, y, width, height }: Box, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const arc = (dx: number, dy: number): string => `a${radius} ${radius} 0 01${dx * radius} ${dy * radius}`;
  return `M${x + radius} ${y}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

const RING_GAP = 5;

export const ringPath = ({ centre, halfWidth }: Pick<NodePiece, 'centre' | 'halfWidth'>): string =>
  pillPath(centre, halfWidth + RING_GAP, NODE_RADIUS + RING_GAP);

export function nodePen(data: Partial<PlaceData>): Omit<Mark, 'd'> {
  const { state, side, isFault } = data;
  return {
    ...stateColours(data),
    width: state === 'current' || state === 'path' ? 3 : 1.6,
    dash: isFault ? '1 4' : side && state === 'open' ? '5 5' : undefined,
  };
}

export const nameLabel = (text: string, at: Point, tint: Tint = 'text'): FigureText => ({
  text,
  at,
  tint,
  size: NAME_TYPE,
  isBold: true,
});

const TURN = { radius: 8, type: 11, digit: 3.5 };

/** How much further than a single digit's a badge reaches each way. */
export const extraWidthOf = (turn: string): number => (turn.length - 1) * TURN.digit;

/** A place in the order of expansion. */
export function turnBadge(turn: string, at: Point): Piece {
  const longer = extraWidthOf(turn);
  return {
    marks: [{ d: pillPath(at, TURN.radius + longer, TURN.radius), fill: 'accent', stroke: 'floor', width: 1.2 }],
    labels: [{ ...nameLabel(turn, at, 'surface'), size: TURN.type }],
  };
}

export const turnOf = ({ at, angle }: FigureText): string | undefined =>
  angle ? `rotate(${angle.toFixed(1)} ${at.x.toFixed(1)} ${at.y.toFixed(1)})` : undefined;

export const smallLabel = (text: string, at: Point, tint: Tint = 'muted'): FigureText[] =>
  text ? [{ text, at, tint, size: LABEL_TYPE }] : [];

export const PLAIN_EDGE = { stroke: mix('floor', 'muted', 0.6), width: 1.5 };

export const ROUTE_EDGE = { stroke: 'accent', width: 4 } as const;

/** As in "3+4", with only the numbers that the algorithm keeps. */
export function numbersNote({ g, h }: Pick<TraceEvent, 'g' | 'h'>, { options }: Wording): string {
  const { key } = TRAITS[options.algorithm];
  return key === 'f' ? `${numberText(g)}+${numberText(h)}` : `${key} ${numberText(key === 'g' ? g : h)}`;
}
