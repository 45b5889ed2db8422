import { signal } from '@preact/signals-core';
import { type ElementState, perElement } from '../../board/context';
import { prefersStillness } from '../../board/view';
import type { FlowField, Point } from '../../engine';
import { indexOf } from '../../engine/api/arguments';
import type { Actor } from '../../session/session';
import { slownessAt } from './ground';
import { cellCount, isGrid, sizeOf, tileAt } from './scene';

const MOST_WALKERS = 300;
const CELLS_TO_A_WALKER = 5;
const SECONDS_TO_CROSS = 9;

interface Stride {
  readonly from: Point;
  readonly to: Point;
  /** From 0 to 1. */
  readonly done: number;
}

/** The nth of a sequence that spreads evenly over the unit square. */
const scattered = (n: number): Point => ({ x: (n * 0.7548776662) % 1, y: (n * 0.569840291) % 1 });

/** Walkers who search for nothing: each reads the flow field under its feet. One that arrives sets out again elsewhere. */
class Crowd implements Actor {
  readonly #strides = signal<readonly (Stride | undefined)[]>([]);
  #setOut = 0;

  constructor(private readonly state: ElementState) {
    state.session.addActor(this);
  }

  /** What it follows, while it is out. */
  get #field(): FlowField | undefined {
    const { view, session } = this.state;
    return view.overlay.value === 'flow' && !prefersStillness()
      ? session.searches.runs[0]?.analysis.flow.value
      : undefined;
  }

  get isMoving(): boolean {
    return this.#field !== undefined;
  }

  /** In cells, each a little to one side so that none hides another. */
  get positions(): Point[] {
    return this.#strides.value.flatMap((stride, n) => {
      if (!stride) return [];
      const { from, to, done } = stride;
      const along = (axis: 'x' | 'y'): number =>
        from[axis] + (to[axis] - from[axis]) * done + (scattered(n)[axis] - 0.5) / 2;
      return { x: along('x'), y: along('y') };
    });
  }

  tick(seconds: number): void {
    const [{ scene }, field] = [this.state.session, this.#field];
    if (!field || !isGrid(scene)) return;
    const size = sizeOf(scene);
    const isFree = (cell: Point): boolean => tileAt(scene, cell) !== 'wall';
    const anywhere = (): Stride | undefined => {
      const { x, y } = scattered(++this.#setOut);
      const cell = { x: Math.floor(x * size.width), y: Math.floor(y * size.height) };
      const to = field.next(cell);
      return to && { from: cell, to, done: 0 };
    };
    const onward = (stride: Stride | undefined, n: number): Stride | undefined => {
      if (!stride || !isFree(stride.from) || !isFree(stride.to)) return anywhere();
      let { from, to, done } = stride;
      let effort = (seconds * (0.8 + 0.4 * scattered(n).x) * Math.max(20, size.width, size.height)) / SECONDS_TO_CROSS;
      for (;;) {
        const cost = Math.hypot(to.x - from.x, to.y - from.y) * slownessAt(scene, to);
        if (effort < (1 - done) * cost) return { from, to, done: done + effort / cost };
        effort -= (1 - done) * cost;
        const next = field.next(to);
        // One that is walled in waits for a way out.
        if (!next) return field.remaining[indexOf(size, to)] === 0 ? anywhere() : { from, to, done: 1 };
        [from, to, done] = [to, next, 0];
      }
    };
    const strides = this.#strides.peek();
    const length = Math.min(MOST_WALKERS, Math.ceil(cellCount(scene) / CELLS_TO_A_WALKER));
    this.#strides.value = Array.from({ length }, (_, n) => onward(strides[n], n));
  }
}

export const crowdOf = perElement((state) => new Crowd(state));
