import type { Place } from '../engine';
import type { Messages } from '../messages/en';
import { Wording } from '../narration/wording';
import { Moment } from '../playback/moment';
import type { Session } from '../playback/session';
import { MOST_CELLS_WITH_ART } from '../spaces/grid/art/artwork';
import { type Lens, lensOf } from './lens';
import type { View } from './view';

/** All of one element's state. */
export interface State {
  readonly session: Session;
  readonly view: View;
}

/** What every part of the element draws from. */
export interface Lab extends State {
  readonly m: Messages;
}

/** One board and its search. */
export interface Lane<P extends Place = Place> extends Lab, Lens<P> {
  readonly index: number;
}

export function lanesOf(lab: Lab): [Lane, ...Lane[]] {
  const { session, view, m } = lab;
  const { cells } = view.viewport;
  const viewing = {
    showsArt: !view.isPlain.value && cells.width * cells.height <= MOST_CELLS_WITH_ART,
    labels: view.labels.value,
    overlay: view.overlay.value,
    scale: view.viewport.scale,
    stressed: view.highlight.value.states,
  };
  const [first, ...others] = session.playback.moments.map((moment, index): Lane => {
    const w = new Wording(m, moment.run, view.tens.value);
    // The second board would give the answer away.
    const shown = index > 0 && session.prediction.question ? new Moment(moment.run, moment.grain, 0) : moment;
    return { ...lab, m: w.m, index, ...lensOf(shown, w, viewing) };
  });
  if (!first) throw new Error('A scene has at least one board.');
  return [first, ...others];
}
