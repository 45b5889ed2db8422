// What follows from an element's state, other than its drawing.
import { computed, effect, untracked } from '@preact/signals-core';
import type { ElementState } from '../board/context';
import { prefersStillness } from '../board/view';
import type { Session } from '../session/session';
import { kindOf } from '../spaces';
import { followSearch } from './camera';
import type { Surroundings } from './surroundings';

/** After a hidden tab or a stall, playback goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Returns the function that stops them. */
function feedFrames(session: Session): () => void {
  let since = performance.now();
  const frame = (): void => {
    const now = performance.now();
    request = requestAnimationFrame(frame);
    session.tick(Math.min((now - since) / 1000, LONGEST_FRAME_SECONDS));
    since = now;
  };
  let request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}

/** Plays once, when `isWanted` first holds. A figure that cannot be started shows its result to those who want no motion. */
export function autoplay(state: ElementState, isWanted: () => unknown): void {
  const { session, view } = state;
  const isDue = computed(isWanted);
  effect(function (this: { dispose(): void }) {
    if (!isDue.value) return;
    this.dispose();
    if (!prefersStillness()) {
      session.playback.play();
      kindOf(session.scene).tools.autoplay?.(state);
    } else if (view.controls.value === 'none' && !session.playback.needsSearch) session.playback.seek(Infinity);
  });
}

/** They read only signals that belong to the element, so they are collected with it. */
export function react({ session, view }: ElementState, surroundings: Surroundings): void {
  effect(() => {
    session.isSeen.value = surroundings.isSeen.value || surroundings.isPrinting.value;
  });
  effect(() => {
    view.viewport.room.value = { ...surroundings.room.value, isPresented: view.isPresenting.value };
  });
  effect(() => (surroundings.isSeen.value && session.isMoving.value ? feedFrames(session) : undefined));
  effect(() => {
    void [surroundings.isDark.value, surroundings.isPrinting.value];
    untracked(() => view.colourChanges.value++);
  });
  effect(() => {
    void session.scene;
    view.refused.value = undefined;
  });

  followSearch({ session, view });

  // A place in one kind of space means nothing in another.
  computed(() => session.kind).subscribe(() => {
    view.pointed.value = view.cursor.value = view.carried.value = undefined;
  });
}
