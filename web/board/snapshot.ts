import type { Place, Trace, TraceEvent } from '../engine';
import type { Messages } from '../messages/en';
import { Wording } from '../narration/wording';
import { Moment, type PlaceState } from '../playback/moment';
import type { Scene } from '../scene/scene';
import { nextQuestion, type PredictMode } from '../session/prediction';
import { type Overlay, overlayOf, type ShownOverlay } from './overlay';
import type { LabelMode } from './view';

export interface Viewing {
  readonly labels: LabelMode;
  readonly overlay: Overlay;
  /** A cell's size in pixels. */
  readonly scale: number;
  /** Where there are any, the other states fade. */
  readonly stressed?: readonly PlaceState[] | undefined;
  readonly showsArt?: boolean | undefined;
  /** No sentence names its cells, so it needs no coordinates. */
  readonly isAlone?: boolean | undefined;
  /** The steps go by too fast for the whole board to change with each. */
  readonly isRushing?: boolean | undefined;
}

/** One board at one step, as it is being looked at. */
export interface Snapshot<S extends Scene = Scene> extends Omit<Viewing, 'overlay'> {
  readonly scene: S;
  readonly moment: Moment<S>;
  readonly w: Wording;
  readonly overlay: ShownOverlay | undefined;
  /** What the learner is asked about this board. */
  readonly question?: { readonly mode: PredictMode; readonly event: TraceEvent<Place> } | undefined;
  /** It stays at step 0 during a question about another board, whose answer it would give away. */
  readonly isHeldBack?: boolean;
}

export function snapshotOf(moment: Moment, w: Wording, { overlay, ...viewing }: Viewing): Snapshot {
  const { scene, analysis } = moment.run;
  return { ...viewing, scene, moment, w, overlay: overlayOf(analysis, overlay) };
}

/** All of a scene's boards at one step, for the screen and for pictures. */
export function snapshotsOf(
  [first, ...others]: readonly Moment[],
  m: Messages,
  { tens, predict, ...viewing }: Viewing & { readonly tens: boolean; readonly predict: PredictMode },
): [Snapshot, ...Snapshot[]] {
  if (!first) throw new Error('A scene has at least one board.');
  const event = nextQuestion(first, predict);
  const seen = (moment: Moment): Snapshot => snapshotOf(moment, new Wording(m, moment.run, tens), viewing);
  const heldBack = ({ run, grain }: Moment): Snapshot => ({ ...seen(new Moment(run, grain, 0)), isHeldBack: true });
  return [{ ...seen(first), question: event && { mode: predict, event } }, ...others.map(event ? heldBack : seen)];
}

/** The place whose numbers the learner is asked for. */
export const askedPlace = <S extends Scene>({ question }: Snapshot<S>): S['start'] | undefined =>
  question?.mode === 'numbers' ? question.event.place : undefined;

export const levelOf = (trace: Trace<Place>, g: number): number => g / trace.largestG || 0;

/** The current place and those of the path are closed too. */
export const isFaded = ({ stressed = [] }: Pick<Viewing, 'stressed'>, state: PlaceState): boolean =>
  stressed.length > 0 && !stressed.includes(state) && (state === 'open' || !stressed.includes('closed'));
