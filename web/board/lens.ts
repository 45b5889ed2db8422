// Reads what decides a cell's look from the scene, the trace and the step.

import type { Place, Point, Trace } from '../engine';
import { indexOf } from '../engine/api/arguments';
import type { Wording } from '../narration/wording';
import type { CellInfo, CellState, Moment } from '../playback/moment';
import { endsOf, type SceneOf, sizeOf, tileAt } from '../scene/scene';
import { type Artwork, artworkOf } from '../spaces/grid/art/artwork';
import { pinAt, pinsOf } from '../spaces/grid/drawing/pins';
import type { Pin } from '../spaces/grid/edits';
import type { Facts, Text } from './appearance';
import { type Labels, numbersOf, setLines, type Typesetting, typesettingOf } from './labels';
import { type Overlay, overlayOf, type ShownOverlay } from './overlay';

/** The cell size in pixels from which an arrow can be made out. */
const FITS_ARROW = 14;
const FITS_NOTCH = 40;

export interface Viewing {
  readonly labels: Labels;
  readonly overlay: Overlay;
  /** A cell's size in pixels. */
  readonly scale: number;
  /** Where there are any, the other states fade. */
  readonly stressed?: readonly CellState[] | undefined;
  readonly showsArt?: boolean | undefined;
}

/** One board at one step, as it is being looked at. */
export interface Lens<P extends Place = Place> extends Omit<Viewing, 'overlay'> {
  readonly scene: SceneOf<P>;
  readonly moment: Moment<P>;
  readonly w: Wording;
  readonly overlay: ShownOverlay | undefined;
  readonly pins: readonly Pin[];
  readonly artwork: Artwork | undefined;
  readonly type: Typesetting;
  readonly showsNumbers: boolean;
}

export function lensOf(
  moment: Moment,
  w: Wording,
  { labels, overlay: name, scale, stressed, showsArt }: Viewing,
): Lens {
  const overlay = overlayOf(moment.run.appraisal, name);
  const type = typesettingOf(moment, w);
  const showsNumbers = scale >= type.needs.main && (overlay ? !overlay.flow : labels !== 'none' && labels !== 'arrows');
  const { scene } = moment.run;
  const artwork = showsArt ? artworkOf(scene) : undefined;
  return { scene, artwork, moment, w, labels, overlay, pins: pinsOf(moment.run), scale, stressed, type, showsNumbers };
}

export const levelOf = (trace: Trace<Place>, g: number): number => g / trace.largestG || 0;

/** The current place and those of the path are closed too. */
export const isFaded = ({ stressed = [] }: Pick<Viewing, 'stressed'>, state: CellState): boolean =>
  stressed.length > 0 && !stressed.includes(state) && (state === 'open' || !stressed.includes('closed'));

const bearing = (from: Point, to: Point | false | undefined): number | undefined =>
  to ? Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI) : undefined;

export const overlayText = ({ name }: ShownOverlay, value: number, w: Wording, decimals?: number): string =>
  name === 'closeness' ? `${value}%` : w.cost(value, decimals);

function overlayFacts({ scene, w, scale, type }: Lens<Point>, overlay: ShownOverlay, cell: Point): Partial<Facts> {
  const index = indexOf(sizeOf(scene), cell);
  const value = overlay.value(index);
  if (Number.isNaN(value)) return { arrow: undefined, texts: [] };
  const isFault = overlay.isFault(index);
  const truth =
    isFault && overlay.name === 'overestimates' ? `>${w.cost(overlay.survey?.remaining[index] ?? 0, 1)}` : undefined;
  return {
    isFault,
    heat: overlay.heat(index),
    arrow: bearing(cell, scale >= FITS_ARROW && overlay.flow?.next(cell)),
    texts: overlay.flow ? [] : setLines(overlayText(overlay, value, w, 1), truth, scale, type),
  };
}

function textsOf({ moment, w, labels, scale, type, showsNumbers }: Lens<Point>, info: CellInfo<Point>): Text[] {
  if (!showsNumbers) return [];
  if (labels !== 'order') return numbersOf(info.labels, labels, w, scale, type);
  const turn = info.label && moment.turnOf(info.label);
  return turn ? setLines(`${turn}`, undefined, scale, type) : [];
}

function searchFacts(lens: Lens<Point>, trace: Trace, info: CellInfo<Point>): Partial<Facts> {
  const { labels, scale } = lens;
  const { state, label } = info;
  if (!label) return { state };
  const { cell, side } = label;
  const level = state === 'open' ? undefined : levelOf(trace, label.g);
  if (isFaded(lens, state)) return { state, side, level, isFaded: true };
  const texts = textsOf(lens, info);
  const hasArrow =
    labels === 'arrows' ? scale >= FITS_ARROW : labels === 'auto' && scale >= FITS_NOTCH && texts.length > 0;
  return {
    state,
    side,
    texts,
    level,
    arrow: bearing(cell, hasArrow && (label.via?.at(-1) ?? label.parent)),
    isReopened:
      trace.reopenings.length > 0 && trace.history(cell, side, lens.moment.count).some(({ kind }) => kind === 'reopen'),
  };
}

export function factsOf(lens: Lens<Point>, cell: Point, info = lens.moment.info(cell)): Facts {
  const { moment, overlay, scale } = lens;
  const { scene, trace } = moment.run;
  const tile = tileAt(scene, cell);
  const ends = endsOf(scene.rows, cell, '#');
  const searched = trace && info && searchFacts(lens, trace, info);
  const surveyed = overlay && overlayFacts(lens, overlay, cell);
  // A pin would cover them.
  const hidden = pinAt(lens, cell) && { texts: [], arrow: undefined };
  return { tile, scale, ends, isOnArt: lens.artwork?.covers(cell.x, cell.y), ...searched, ...surveyed, ...hidden };
}
