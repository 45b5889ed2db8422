import type { Place } from '../engine';
import type { Messages } from '../messages/en';
import { Wording } from '../narration/wording';
import { Moment } from '../playback/moment';
import type { Scene } from '../scene/scene';
import type { Session } from '../session/session';
import { type Snapshot, snapshotOf } from './snapshot';
import type { View } from './view';

/** All of one element's state. */
export interface ElementState {
  readonly session: Session;
  readonly view: View;
}

/** For what a kind of space keeps of its own: each element gets one, when it is first asked for. */
export function perElement<Value>(make: (state: ElementState) => Value): (state: ElementState) => Value {
  const known = new WeakMap<View, Value>();
  return ({ session, view }) => {
    if (!known.has(view)) known.set(view, make({ session, view }));
    return known.get(view) as Value;
  };
}

/** What every part of the element draws from. */
export interface ElementContext extends ElementState {
  readonly m: Messages;
  /** For a page that is built on the element: what it draws in each frame, and what takes the places picked there. */
  layer?(board: Board): unknown;
  readonly onPick?: ((place: Place) => void) | undefined;
}

/** One board and its search. */
export interface Board<S extends Scene = Scene> extends ElementContext, Snapshot<S> {
  readonly index: number;
}

export function boardsOf(context: ElementContext): [Board, ...Board[]] {
  const { session, view, m } = context;
  const viewing = {
    showsArt: !view.isPlain.value,
    labels: view.labels.value,
    overlay: view.overlay.value,
    scale: view.viewport.scale,
    stressed: view.highlight.value.states,
  };
  const [first, ...others] = session.playback.moments.map((moment, index): Board => {
    const w = new Wording(m, moment.run, view.tens.value);
    // The second board would give the answer away.
    const shown = index > 0 && session.prediction.question ? new Moment(moment.run, moment.grain, 0) : moment;
    return { ...context, m: w.m, index, ...snapshotOf(shown, w, viewing) };
  });
  if (!first) throw new Error('A scene has at least one board.');
  return [first, ...others];
}

/** A view outlasts its scenes, so a place that it remembers counts only while the scene has it. */
export const placeOn = <S extends Scene>(
  { scene, moment }: Snapshot<S>,
  place: Place | undefined,
): S['start'] | undefined => (place !== undefined && moment.run.kind.has(scene, place) ? place : undefined);

/** The place whose numbers the learner is asked for. */
export const askedPlace = <S extends Scene>({ index, session: { prediction } }: Board<S>): S['start'] | undefined =>
  index === 0 && prediction.mode === 'numbers' ? prediction.question?.place : undefined;

/** What a tap or Enter on a place answers, while a place is being asked for. */
export const pickerOf = ({ session: { prediction }, onPick }: ElementContext): ElementContext['onPick'] =>
  prediction.mode === 'cell' ? (place) => prediction.pick(place) : onPick;

/** Nothing may be drawn in a read-only element, or during a quiz. */
export const isLocked = ({ view, session }: ElementState): boolean =>
  view.isReadonly.value || session.prediction.mode !== 'off';
