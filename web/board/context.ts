import type { Point, Tile } from '../engine';
import type { Messages } from '../messages/en';
import type { Moment } from '../model/moment';
import type { Session } from '../model/session';
import type { Wording } from '../model/wording';
import type { Marker } from '../scene/scene';
import { Viewport } from './viewport';

export const OVERLAYS = ['none', 'estimate', 'remaining', 'overestimates', 'inconsistent'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** How the scene is being looked at. None of it is part of the scene, or undone. */
export class View {
  readonly viewport = new Viewport();
  /** `look` draws nothing: it pans and inspects. */
  brush: Tile | 'look' = 'wall';
  ground: Tile = 5;
  overlay: Overlay = 'none';
  tens = false;
  isReadonly = false;
  hasWalker = false;
  /** The element is the page, so it may take the wheel, all touches and the keys. */
  isStandalone = false;
  isPresenting = false;
  /** The cell under the pointer, the keyboard or a row of the open list. */
  pointed: Point | undefined;
  cursor: Point | undefined;
  /** A marker that was tapped, to be put down by the next tap. */
  carried: Marker | undefined;
  /** The panels that the reader has opened or folded. */
  readonly folds = new Map<string, boolean>();
  /** A setting that was refused, kept so that it can be mended. */
  refused: { board: number; name: string; text: string; error: unknown } | undefined;
}

/** What every part of the element draws from. */
export interface Lab {
  readonly session: Session;
  readonly view: View;
  readonly m: Messages;
  /** Draws again. Event handlers need not call it: any event inside the element does. */
  update(): void;
}

/** One board and its search. */
export interface Lane extends Lab {
  readonly index: number;
  readonly moment: Moment;
  readonly w: Wording;
}
