// Whether Explain is open, and what that does to the board.

import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { State } from '../../board/context';
import { type Labels, typesettingOf } from '../../board/labels';
import { OVERLAYS } from '../../board/overlay';
import type { Point } from '../../engine';
import { Wording } from '../../narration/wording';
import { UNIT } from '../../spaces/graph/drawing/sheet';
import { cellOfNode } from '../../spaces/graph/input/keyboard';
import { m } from '../shell/language';
import { preferences } from '../shell/preferences';
import { withStorage } from '../shell/storage';

/** A graph is shown whole down to half its size, and below that is zoomed until its labels can be read. */
const SMALLEST_GRAPH = 0.5 * UNIT;
const READABLE_GRAPH = 0.7 * UNIT;

const OVERLAY_KEY = 'astar-lab:overlay';

export class Explaining {
  readonly isOpen = signal(preferences.explain.peek() === 'open');
  /** What the cells show while it is open. */
  readonly labels = signal<Labels>('fgh');

  constructor(private readonly state: State) {
    const { session, view } = state;
    const { viewport } = view;
    effect(() => {
      view.labels.value = this.isOpen.value ? this.labels.value : 'none';
    });
    // It lasts as long as the tab, through a reload.
    view.overlay.value =
      OVERLAYS.find((name) => name === withStorage(() => sessionStorage.getItem(OVERLAY_KEY))) ?? 'none';
    view.overlay.subscribe((name) => withStorage(() => sessionStorage.setItem(OVERLAY_KEY, name)));
    const shape = computed(() => {
      const { scene } = session;
      return JSON.stringify([viewport.map(), scene.options, view.tens.value, view.labels.value]);
    });
    // A large map is there to be seen whole, so only pressing the button zooms into one.
    effect(() => {
      if (shape.value && this.isOpen.value)
        untracked(() => (session.scene.rows && viewport.isLarge) || this.#zoomToNumbers());
    });
    const step = computed(() => session.playback.step);
    effect(() => {
      if (step.value > 0 && this.isOpen.value) untracked(() => this.#followSearch());
    });
  }

  /** As the visitor's own choice, which is remembered. */
  toggle(): void {
    const isOpen = !this.isOpen.value;
    batch(() => {
      this.isOpen.value = isOpen;
      preferences.explain.value = isOpen ? 'open' : 'closed';
    });
    if (isOpen) this.#zoomToNumbers();
    else {
      this.state.view.viewport.fit();
      // The crowd needs no explaining, and has a button of its own.
      if (this.state.view.overlay.value !== 'flow') this.state.view.overlay.value = 'none';
      this.state.session.prediction.begin('off');
    }
  }

  /** Where the first board's search is at work. */
  #focus(): Point {
    const { playback, scene } = this.state.session;
    const [moment] = playback.moments;
    const place = moment?.current?.place ?? moment?.path.at(-1) ?? scene.start;
    return scene.graph ? cellOfNode({ view: this.state.view, scene }, place as string) : (place as Point);
  }

  #zoomToNumbers(): void {
    const { session, view } = this.state;
    const { viewport } = view;
    if (session.scene.graph) {
      if (viewport.fitScale < SMALLEST_GRAPH) viewport.zoomTo(READABLE_GRAPH, this.#focus());
      return;
    }
    const { moments } = session.playback;
    const labels = this.labels.value;
    const needed = moments.map((moment) => {
      const { main, detail } = typesettingOf(moment, new Wording(m, moment.run, view.tens.value)).needs;
      if (labels === 'none' || labels === 'arrows') return 0;
      return labels === 'fgh' || labels === 'auto' ? detail : main;
    });
    viewport.zoomTo(Math.max(...needed), this.#focus());
  }

  #followSearch(): void {
    const { session, view } = this.state;
    // Played, a large search would fling the view about.
    if (!(view.viewport.isLarge && session.playback.isPlaying))
      view.viewport.reveal(this.#focus(), session.scene.graph ? 3 : 1);
  }
}
