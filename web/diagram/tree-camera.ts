// Which part of the tree beside a board is in its pane: all of it while that can be read, and else where the search is.
import { batch, signal, untracked } from '@preact/signals-core';
import type { Snapshot } from '../board/snapshot';
import { type Box, type Extent, Viewport } from '../board/viewport';
import type { Place, Point, Trace } from '../engine';
import type { Size } from '../engine/api/arguments';
import { boundsOf, fitting } from './plane';
import type { TreeFigure } from './tree-figure';
import { layOutTree, spread, type TreeLayout } from './tree-layout';

/** The viewport counts in cells. On a tree, one is this many pixels at the natural size. */
const UNIT = 20;
/** A pane with more pixels than this each way is on a large screen, which is read from further away. */
const USUAL_SIDE = 460;

/** 1 is the natural size. Below the `smallest`, a part of the tree is shown at the `legible` one. */
function scalesIn({ width, height }: Size): Record<'smallest' | 'legible' | 'largest', number> {
  const screen = Math.max(1, Math.min(width, height) / USUAL_SIDE);
  return { smallest: 0.66 * screen, legible: 0.82 * screen, largest: 1.2 * screen };
}

export class TreeCamera {
  readonly #extent = signal<Extent>({ width: 1, height: 1 });
  readonly viewport = new Viewport(() => this.#extent.value);
  readonly #room = signal<Size>({ width: 0, height: 0 });
  readonly #sizes = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    if (width > 0 && height > 0) this.#room.value = { width, height };
  });
  #corner: Point = { x: 0, y: 0 };
  /** What it last followed, and the scale that it took for that. */
  #last: { readonly trace: Trace<Place>; readonly key: string; readonly scale: number } | undefined;
  /** The reader's own scale lasts as long as the search. 0 is the whole tree, however small. */
  #chosen: number | undefined;

  /** Is given the element that the tree fills. */
  readonly measure = (element: Element | undefined): void => {
    this.#sizes.disconnect();
    if (element) this.#sizes.observe(element);
  };

  /** With room for the whole round if that can be read, and else for what has grown. */
  layOut(snapshot: Snapshot, trace: Trace<Place>): TreeLayout {
    const room = this.#room.value;
    const { smallest, legible, largest } = scalesIn(room);
    // The gaps for what is to come would help to answer a question.
    const whole = snapshot.question ? undefined : layOutTree(snapshot, trace, Infinity);
    const layout = whole && fitting(room, whole.bounds) >= legible ? whole : layOutTree(snapshot, trace);
    const fit = fitting(room, layout.bounds);
    const scale = fit < smallest ? legible : Math.min(fit, largest);
    return spread(layout, { width: room.width / scale, height: room.height / scale });
  }

  /** Does nothing until the step, the tree or the pane changes, so that the reader can look around. */
  follow(trace: Trace<Place>, count: number, { bounds }: TreeLayout, { inView }: TreeFigure): void {
    const room = this.#room.value;
    const key = JSON.stringify([count, bounds, room]);
    if (this.#last?.trace === trace && this.#last.key === key) return;
    const { viewport } = this;
    const move = (): void => {
      this.#noteChoice(trace);
      this.#frame(bounds, room);
      const scale = this.#chosen ?? (this.#isTooLarge ? scalesIn(room).legible * UNIT : 0);
      if (scale > viewport.fitScale) viewport.zoom(scale / viewport.scale);
      else viewport.fit();
      viewport.reveal(inView.flatMap(({ box }) => this.#cornersOf(box)));
      this.#last = { trace, key, scale: viewport.scale };
    };
    untracked(() => batch(move));
  }

  /** The part of the plane that is in the pane. A tree that is too short to fill it hangs from the top. */
  get window(): Box {
    const { x, y, width, height } = this.viewport.box;
    const corner = { x: this.#corner.x + x * UNIT, y: this.#corner.y + Math.max(0, y) * UNIT };
    return { ...corner, width: width * UNIT, height: height * UNIT };
  }

  pointAt({ x, y }: Point): Point {
    const [{ window }, scale] = [this, this.viewport.scale / UNIT];
    return { x: window.x + x / scale, y: window.y + y / scale };
  }

  get #isTooLarge(): boolean {
    return this.viewport.fitScale < scalesIn(this.viewport.room.value).smallest * UNIT;
  }

  #noteChoice(trace: Trace<Place>): void {
    const { isZoomed, scale } = this.viewport;
    if (this.#last?.trace !== trace) this.#chosen = undefined;
    else if (scale !== this.#last.scale) this.#chosen = isZoomed ? scale : this.#isTooLarge ? 0 : undefined;
  }

  /** A small tree gets a margin, so that it is not blown up. */
  #frame(bounds: Box, room: Size): void {
    const width = Math.max(room.width / scalesIn(room).largest, bounds.width);
    this.#corner = { x: bounds.x - (width - bounds.width) / 2, y: bounds.y };
    this.#extent.value = { width: width / UNIT, height: bounds.height / UNIT, isOpen: true };
    this.viewport.room.value = room;
  }

  /** The cells at two corners of a card and its margin. */
  #cornersOf(box: Box): Point[] {
    const { x, y, width, height } = boundsOf([box], UNIT);
    const [left, top] = [(x - this.#corner.x) / UNIT, (y - this.#corner.y) / UNIT];
    return [
      { x: left + width / UNIT - 1, y: top + height / UNIT - 1 },
      { x: left, y: top },
    ];
  }
}
