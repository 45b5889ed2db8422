import type { Place, Trace } from '../engine';
import type { Wording } from '../narration/wording';
import type { Moment, PlaceState } from '../playback/moment';
import type { Scene } from '../scene/scene';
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
}

/** One board at one step, as it is being looked at. */
export interface Snapshot<S extends Scene = Scene> extends Omit<Viewing, 'overlay'> {
  readonly scene: S;
  readonly moment: Moment<S>;
  readonly w: Wording;
  readonly overlay: ShownOverlay | undefined;
}

export function snapshotOf(
  moment: Moment,
  w: Wording,
  { labels, overlay, scale, stressed, showsArt }: Viewing,
): Snapshot {
  const { scene, analysis } = moment.run;
  return { scene, moment, w, labels, overlay: overlayOf(analysis, overlay), scale, stressed, showsArt };
}

export const levelOf = (trace: Trace<Place>, g: number): number => g / trace.largestG || 0;

/** The current place and those of the path are closed too. */
export const isFaded = ({ stressed = [] }: Pick<Viewing, 'stressed'>, state: PlaceState): boolean =>
  stressed.length > 0 && !stressed.includes(state) && (state === 'open' || !stressed.includes('closed'));
