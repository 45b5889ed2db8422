// A drawing of nodes and edges. The board, the search tree and exported pictures only paint this.
import { type Facts, type Mark, stateColours } from '../board/appearance';
import type { Tint } from '../board/tint';
import type { Place, Point } from '../engine';
import type { CellState } from '../playback/moment';
import { LABEL_TYPE, NAME_TYPE, NODE_RADIUS } from './measures';
import type { Box } from './plane';

/** Text centred on a point. One that is not bold has a halo, since it may lie over a line. */
export interface Label {
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  readonly tint: Tint;
  readonly isBold?: boolean;
}

export interface Piece {
  readonly marks: readonly Mark[];
  readonly labels: readonly Label[];
}

export interface NodePiece extends Piece {
  readonly place: Place;
  readonly centre: Point;
  readonly halfWidth: number;
  readonly state: CellState | undefined;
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

export function nodeMark(centre: Point, halfWidth: number, facts: Partial<Facts>): Mark {
  const { state, side, isFault } = facts;
  return {
    d: pillPath(centre, halfWidth),
    ...stateColours(facts),
    width: state === 'current' || state === 'path' ? 3 : 1.6,
    dash: isFault ? '1 4' : side && state === 'open' ? '5 5' : undefined,
  };
}

export const nameLabel = (text: string, at: Point, tint: Tint = 'text'): Label => ({
  text,
  at,
  tint,
  size: NAME_TYPE,
  isBold: true,
});

export const smallLabel = (text: string, at: Point, tint: Tint = 'muted'): Label[] =>
  text ? [{ text, at, tint, size: LABEL_TYPE }] : [];
