// All that differs between a grid, a graph and any other space. Each folder in web/spaces has one such object.

import type { Size } from '../engine/api/arguments';
import type { Request, SpaceCode } from '../listings/source';
import type { Moment } from '../playback/moment';
import type { Scene } from '../scene/scene';
import type { SpaceModel } from '../scene/space-model';
import type { PlaceData } from './appearance';
import type { Board, ElementState } from './context';
import type { Overlay } from './overlay';
import type { Surface } from './pointer';
import type { Snapshot } from './snapshot';
import type { Theme } from './tint';
import type { View } from './view';
import type { Box, Extent } from './viewport';

/** Lengths on a board are in the viewport's units: on a grid, cells. */
export interface SpaceKind<S extends Scene = Scene> extends SpaceModel<S> {
  /** What shows a scene instead, where this kind shows only some. */
  variantFor?(scene: S): SpaceKind<S> | undefined;
  /** The board's own proportions. Without them it takes the shape of its room. */
  size?(scene: S): Size;
  /** All that the viewport has to show, in a room of so many pixels. */
  extent(scene: S, room: Size): Extent;
  /** The board is the search tree, so no second one is offered. */
  readonly isTree?: boolean;
  /** What a place covers. In a tree, that depends on the `board`. */
  boxOf(scene: S, place: S['start'], room: Size, board?: Board<S>): Box;
  /** The scale from which the labels can be read, if that may call for a zoom. */
  readableScale(moments: readonly Moment<S>[], view: View): number | undefined;
  /** How much of a zoomed board is kept in view around the current place. */
  readonly margin: number;
  /** What is in the board's frame. It takes the keys itself. */
  draw(board: Board<S>): unknown;
  surface(board: Board<S>): Surface;
  /** The stage, with whatever stands around it. */
  surround?(board: Board<S>, stage: unknown): unknown;
  /** The node that a place which is pointed at stands for on this board, if it may stand for several. */
  nodeAt?(board: Board<S>, place: S['start']): S['start'];
  /** Stands above the frame, and takes its own pointer events. */
  form?(board: Board<S>): unknown;

  /** What the legend adds, and what it says that the numbers on the board mean. */
  legend(snapshot: Snapshot<S>): Legend;
  /** What can be done on the board. `isIdle`: it has no search to speak of yet. */
  hint(board: Board<S>, isIdle: boolean): string;
  /** The path that was found, as text to copy. */
  writePath(board: Board<S>): { name: string; text: string };
  /** Its part of a built-in listing, unless no listing can follow the scene under these options. */
  program?(scene: S, request: Request): SpaceCode | undefined;

  /** With none, there is no heuristic lab. */
  readonly overlays: readonly Overlay[];
  /** Why this board can show none of them, if so. */
  whyNoOverlays?(board: Board<S>): string | false;
  readonly tools: SpaceTools<S>;
  readonly fields: SpaceFields<S>;
  readonly picture: SpacePicture<S>;
}

/** A place's look or, with `shades`, the ground from one shade to another. */
export type Sample = Partial<PlaceData> & { readonly shades?: readonly number[] };

export interface Legend {
  readonly entries: readonly { readonly data: Sample; readonly name: string }[];
  readonly numbers: string;
  /** The size of cell whose ramp of cost the board shows, if not that of its own scale. */
  readonly scale?: number;
  /** How the overlay marks a fault, if not on a place. */
  readonly fault?: Sample | undefined;
}

export interface SpaceTools<S extends Scene> {
  /** Chooses what a press does. */
  menu(board: Board<S>): unknown;
  /** The edits under Clear. */
  clearings(board: Board<S>): [name: string, edit: () => Scene][];
  /** Under a widget's board. */
  switches?(board: Board<S>): unknown[];
  /** Whatever else sets out when a widget plays by itself. */
  autoplay?(state: ElementState): void;
}

/** Its own fields in the panels of settings. */
export interface SpaceFields<S extends Scene> {
  heuristic(board: Board<S>): unknown;
  moves?(board: Board<S>): unknown;
  rules?(board: Board<S>): unknown;
  /** What a game asks of a search. Without it there is no such tab. */
  games?(board: Board<S>): unknown;
  /** Before and after the overlays in the heuristic lab. */
  formula?(board: Board<S>): unknown;
  landmarks?(board: Board<S>): unknown;
}

/** SVG in pixels from its corner. */
export interface Drawn {
  readonly svg: string;
  readonly height: number;
}

export interface SpacePicture<S extends Scene> {
  /** What a picture shows, given the part that is in view if it should keep to that. */
  frame(scene: S, inView?: Box): Box;
  /** Pixels to a unit, given the scale that fills the usual width and the largest allowed. */
  scale(boards: readonly Snapshot<S>[], fitted: number, largest: number): number;
  /** Writes a board at any step as SVG, in pixels from its corner. `id` tells it from others in the picture. */
  painter(frame: Box, theme: Theme, id: string): { paint(snapshot: Snapshot<S>): string };
  /** What stands under a board, in so many pixels' width. Its height is the same at every step. */
  under?(snapshot: Snapshot<S>, width: number, theme: Theme): Drawn | undefined;
  /** The space and its markers, about `side` pixels large. */
  thumbnail(scene: S, side: number, theme: Theme): HTMLCanvasElement;
}
