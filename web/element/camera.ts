// Where numbers have to be read, zooms in as far as they need, and keeps the search in view.
import { computed, effect, signal, untracked } from '@preact/signals-core';
import type { ElementState } from '../board/context';
import { middleCell } from '../board/viewport';
import type { Point } from '../engine';
import { kindOf } from '../spaces';

/** A larger graph is looked at for its shape. */
const MOST_NAMES = 50;

/** For each board: where its search is at work, and the place that a question is about. The last matters most. */
function pointsOfInterest({ session, view }: ElementState): Point[][] {
  const { playback, prediction, scene } = session;
  const atWork = playback.moments.map(({ current, path }) => current?.place ?? path.at(-1) ?? scene.start);
  // The boards show the same part of the map if both searches fit in it.
  const places = prediction.question
    ? [[...atWork.slice(0, 1), prediction.question.place]]
    : [atWork.toReversed(), atWork];
  return places.map((each) =>
    each.map((place) => middleCell(kindOf(scene).boxOf(scene, place, view.viewport.room.value))),
  );
}

function follow(state: ElementState): void {
  const [first = [], second] = pointsOfInterest(state);
  state.view.viewport.reveal(first, kindOf(state.session.scene).margin, second);
}

export function zoomToNumbers(state: ElementState): void {
  const { session, view } = state;
  const [scale, [[centre] = []]] = [
    kindOf(session.scene).readableScale(session.playback.moments, view),
    pointsOfInterest(state),
  ];
  if (scale !== undefined && centre) view.viewport.zoomTo(scale, centre);
  follow(state);
}

export function followSearch(state: ElementState): void {
  const { session, view } = state;
  const { viewport } = view;
  const isAsking = computed(() => session.prediction.mode !== 'off');
  const isFluid = (): boolean => kindOf(session.scene).size === undefined;
  // A widget has no Explain to open, and a textbook's graph says nothing without its names.
  const needsNames = (): boolean =>
    isFluid() && !view.isStandalone.value && !view.isFigure && session.kind.countPlaces(session.scene) <= MOST_NAMES;
  const needsNumbers = computed(() => isAsking.value || view.isExplaining.value || needsNames());
  /** Such a map is there to be seen whole. */
  const isLarge = (): boolean => (isFluid() ? viewport.map().isOpen === true : viewport.isLarge);

  effect(() => {
    void session.loaded.value;
    if (!needsNumbers.value) untracked(() => viewport.fit());
  });

  // Until one of these changes, the reader's own zoom holds.
  const shape = computed(() =>
    JSON.stringify([viewport.map(), session.scene.options, view.tens.value, view.labels.value, isAsking.value]),
  );
  const isDue = signal(false);
  effect(() => {
    void [shape.value, session.loaded.value];
    isDue.value = needsNumbers.value;
  });
  // How long the numbers are, and where the search is, are known only once it has run.
  effect(() => {
    if (!isDue.value || !session.isSeen.value || session.isSearching) return;
    isDue.value = false;
    untracked(() => (isAsking.value || !isLarge()) && zoomToNumbers(state));
  });

  const step = computed(() => session.playback.step);
  effect(() => {
    if (step.value === 0) return;
    // Played, a large search would fling the view about.
    untracked(() => (!isLarge() || (needsNumbers.value && !session.playback.isPlaying)) && follow(state));
  });
}
