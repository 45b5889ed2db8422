// Whether Explain is open, and what that does to the board.

import { batch, computed, effect, signal, untracked } from '@preact/signals-core';
import type { ElementState } from '../../board/context';
import { OVERLAYS } from '../../board/overlay';
import type { LabelMode } from '../../board/view';
import { middleCell } from '../../board/viewport';
import type { Point } from '../../engine';
import { kindOf } from '../../spaces';
import { preferences } from '../shell/preferences';
import { withStorage } from '../shell/storage';
import { pageKindOf } from '../spaces';

const OVERLAY_KEY = 'astar-lab:overlay';

export class Explaining {
  readonly isOpen = signal(preferences.explain.peek() === 'open');
  /** What the cells show while it is open. */
  readonly labels = signal<LabelMode>('fgh');

  constructor(private readonly state: ElementState) {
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
        untracked(() => (kindOf(session.scene).size && viewport.isLarge) || this.#zoomToNumbers());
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
    return middleCell(kindOf(scene).boxOf(scene, place, this.state.view.viewport.room.value));
  }

  #zoomToNumbers(): void {
    const { session, view } = this.state;
    const scale = pageKindOf(session.scene).readableScale(session.playback.moments, view);
    if (scale !== undefined) view.viewport.zoomTo(scale, this.#focus());
  }

  #followSearch(): void {
    const { session, view } = this.state;
    // Played, a large search would fling the view about.
    if (!(view.viewport.isLarge && session.playback.isPlaying))
      view.viewport.reveal(this.#focus(), pageKindOf(session.scene).margin);
  }
}
