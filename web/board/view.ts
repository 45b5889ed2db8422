import { signal } from '@preact/signals-core';
import type { Place, Point } from '../engine';
import type { Size } from '../engine/api/arguments';
import type { EngineError } from '../engine/api/errors';
import type { CodeLines } from '../listings/code-lines';
import type { PlaceState } from '../playback/moment';
import type { Overlay } from './overlay';
import { type Extent, Viewport } from './viewport';

/** What each place shows. `auto` is `fgh` with a mark towards the parent. */
export const LABEL_MODES = ['auto', 'none', 'g', 'h', 'f', 'fgh', 'order', 'arrows'] as const;
export type LabelMode = (typeof LABEL_MODES)[number];

/** The built-in listings of a search. */
export const CODE_LANGUAGES = ['pseudocode', 'python', 'javascript', 'cpp'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

/** All but `full` make a figure, which has no card. */
export const CONTROLS = ['full', 'slider', 'none', 'slider-only'] as const;
export type Controls = (typeof CONTROLS)[number];

/** A place that the author points out. */
export interface Note {
  readonly place: Place;
  readonly text?: string;
}

/** How the scene is being looked at. None of it is undone, and only its `ViewSettings` are kept or shared. */
export class View {
  readonly viewport: Viewport;
  readonly secondViewport: Viewport;
  /** The art is hidden. */
  readonly isPlain = signal(false);
  readonly labels = signal<LabelMode>('auto');
  readonly overlay = signal<Overlay>('none');
  readonly code = signal<CodeLanguage>('pseudocode');
  /** Of the author's own listing. */
  readonly codeLines = signal<CodeLines>({});
  /** On the page. A widget has its `panels` instead. */
  readonly hasTree = signal(false);
  readonly isExplaining = signal(false);
  readonly controls = signal<Controls>('full');
  readonly marks = signal<readonly Note[]>([]);
  readonly highlight = signal<{ readonly states: readonly PlaceState[]; readonly notes: readonly Note[] }>({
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
  /** Where a marker was tapped, to be put down by the next tap. */
  readonly carried = signal<Place | undefined>(undefined);
  /** The name of the menu that is open. */
  readonly menu = signal<string | undefined>(undefined);
  /** The panels that the reader has opened or folded. */
  readonly folds = signal<Readonly<Record<string, boolean>>>({});
  /** A setting that was refused, kept so that it can be corrected. */
  readonly refused = signal<{ board: number; name: string; text: string; error: EngineError } | undefined>(undefined);
  /** Changes whenever the colours may have. */
  readonly colourChanges = signal(0);

  constructor(map: (room: Size) => Extent) {
    this.viewport = new Viewport(map);
    this.secondViewport = new Viewport(map, this.viewport);
  }

  get isFigure(): boolean {
    return this.controls.value !== 'full';
  }

  /** Makes the listener that points at a place or, given none, stops pointing. */
  readonly pointAt = (place?: Place) => (): void => {
    this.pointed.value = place;
  };

  fold(name: string, isOpen: boolean): void {
    this.folds.value = { ...this.folds.peek(), [name]: isOpen };
  }
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
