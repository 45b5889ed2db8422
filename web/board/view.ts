import { signal } from '@preact/signals-core';
import type { Place, Point, Tile } from '../engine';
import type { Size } from '../engine/api/arguments';
import type { EngineError } from '../engine/api/errors';
import type { CellState } from '../playback/moment';
import type { GridScene } from '../scene/scene';
import type { Pin } from '../spaces/grid/edits';
import type { Labels } from './labels';
import type { Overlay } from './overlay';
import { Viewport } from './viewport';

/** `look` draws nothing: it pans and inspects. `walk` sends the walker. `goal` adds and removes goals. */
export type Brush = Tile | 'goal' | 'look' | 'walk';

/** What a drag from a graph's node does. */
export const PENS = ['edge', 'arrow', 'move', 'look'] as const;
export type Pen = (typeof PENS)[number];

/** All but `full` make a figure, which has no card. */
export const CONTROLS = ['full', 'slider', 'none', 'slider-only'] as const;
export type Controls = (typeof CONTROLS)[number];

/** A place that the author points out. */
export interface Note {
  readonly place: Place;
  readonly text?: string;
}

/** How the scene is being looked at. None of it is part of the scene, or undone. */
export class View {
  readonly viewport: Viewport;
  readonly brush = signal<Brush>('wall');
  /** The page's way to paint art, which takes the place of the brush. */
  readonly tool = signal<((scene: GridScene, cells: Point[]) => GridScene) | undefined>(undefined);
  /** The art is hidden. */
  readonly isPlain = signal(false);
  /** Until one is chosen, it suits the graph. */
  readonly pen = signal<Pen | undefined>(undefined);
  readonly labels = signal<Labels>('auto');
  readonly overlay = signal<Overlay>('none');
  readonly controls = signal<Controls>('full');
  readonly marks = signal<readonly Note[]>([]);
  readonly highlight = signal<{ readonly states: readonly CellState[]; readonly notes: readonly Note[] }>({
    states: [],
    notes: [],
  });
  readonly tens = signal(false);
  readonly isReadonly = signal(false);
  readonly hasWalker = signal(false);
  /** The element is the page, so it may take the wheel, all touches and the keys. */
  readonly isStandalone = signal(false);
  readonly isPresenting = signal(false);
  /** The place under the pointer, the keyboard, an entry of the tree or a row of the open list. */
  readonly pointed = signal<Place | undefined>(undefined);
  readonly cursor = signal<Place | undefined>(undefined);
  /** The node, or the edge by its index, whose form is open. */
  readonly selected = signal<{ readonly board: number; item: string | number } | undefined>(undefined);
  /** The ends of the edge that is being dragged out. */
  readonly sketch = signal<readonly Point[] | undefined>(undefined);
  /** A pin that was tapped, to be put down by the next tap. */
  readonly carried = signal<Pin | undefined>(undefined);
  /** The name of the menu that is open. */
  readonly menu = signal<string | undefined>(undefined);
  /** The panels that the reader has opened or folded. */
  readonly folds = signal<Readonly<Record<string, boolean>>>({});
  /** A setting that was refused, kept so that it can be corrected. */
  readonly refused = signal<{ board: number; name: string; text: string; error: EngineError } | undefined>(undefined);
  /** Changes whenever the colours may have. */
  readonly colourChanges = signal(0);

  constructor(map: (room: Size) => Size) {
    this.viewport = new Viewport(map);
  }

  get isFigure(): boolean {
    return this.controls.value !== 'full';
  }

  /** The cell that is pointed at, on a grid. */
  get pointedCell(): Point | undefined {
    const place = this.pointed.value;
    return typeof place === 'object' ? place : undefined;
  }

  fold(name: string, isOpen: boolean): void {
    this.folds.value = { ...this.folds.peek(), [name]: isOpen };
  }
}
