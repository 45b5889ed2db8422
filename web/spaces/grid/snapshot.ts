// Reads what decides a cell's look from the scene, the trace and the step.

import { type CellText, costSize, type PlaceData } from '../../board/appearance';
import type { Board } from '../../board/context';
import type { ShownOverlay } from '../../board/overlay';
import { isFaded, levelOf, type Snapshot } from '../../board/snapshot';
import { type Point, TRAITS, type Trace } from '../../engine';
import { indexOf, type Size } from '../../engine/api/arguments';
import type { Wording } from '../../narration/wording';
import type { PlaceInfo } from '../../playback/moment';
import { type Artwork, artworkOf, MOST_CELLS_WITH_ART } from './art/artwork';
import type { PlacedMarker } from './edits';
import { type Ground, groundOf } from './ground';
import { type ShownLayer, shownLayer, stateAt } from './layers/states';
import { markerOn, markersOnBoard } from './markers';
import { numbersOf, setLines, type Typesetting, typesettingOf } from './numbers';
import { cellCount, endsOf, type GridScene, sizeOf, tileAt } from './scene';

/** The cell size in pixels from which an arrow can be made out. */
const FITS_ARROW = 14;

const FITS_NOTCH = 40;

/** What all the cells of a board have in common at one step. */
interface CellLayout {
  readonly markers: readonly PlacedMarker[];
  /** Nothing on a grid without layers. */
  readonly shown: ShownLayer | undefined;
  readonly artwork: Artwork | undefined;
  readonly ground: Ground;
  readonly type: Typesetting;
  readonly showsNumbers: boolean;
  readonly costStyle: PlaceData['costStyle'];
  /** Whether most cells show a cost, which a line across them would hide. */
  readonly isTable: boolean;
  /** Whether any cell may show a number or a cost. */
  readonly hasTexts: boolean;
}

export type GridSnapshot = Snapshot<GridScene> & CellLayout;
export type GridBoard = Board<GridScene> & CellLayout;

/** `inView` is the part of the map that is drawn. */
export function withCells<L extends Snapshot<GridScene>>(
  snapshot: L,
  inView: Size = sizeOf(snapshot.scene),
): L & CellLayout {
  const { scene, moment, w, labels, overlay, scale, showsArt } = snapshot;
  const type = typesettingOf(moment, w);
  const showsNumbers = scale >= type.needs.main && (overlay ? !overlay.flow : labels !== 'none' && labels !== 'arrows');
  const artwork = showsArt && inView.width * inView.height <= MOST_CELLS_WITH_ART ? artworkOf(scene) : undefined;
  const ground = groundOf(scene);
  const isMostlyGround = 2 * ground.count > cellCount(scene);
  // A table of costs looks as it was typed, until other numbers join them.
  const sign = isMostlyGround && !showsNumbers ? '' : '×';
  const costStyle = { sign, length: sign.length + Math.ceil(ground.characters / ground.count) };
  const showsCosts = ground.count > 0 && costSize(costStyle.length, scale) > 0;
  const [isTable, hasTexts] = [isMostlyGround && showsCosts, showsNumbers || showsCosts];
  const [markers, shown] = [markersOnBoard(moment.run), shownLayer(snapshot)];
  return { ...snapshot, markers, shown, artwork, ground, type, showsNumbers, costStyle, isTable, hasTexts };
}

export const infoAt = ({ moment, shown }: GridSnapshot, cell: Point): PlaceInfo<Point> | undefined =>
  moment.info(stateAt(moment, shown, cell));

const bearing = (from: Point, to: Point | false | undefined): number | undefined =>
  to ? Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI) : undefined;

export const overlayText = ({ name }: ShownOverlay, value: number, w: Wording, decimals?: number): string =>
  name === 'closeness' ? `${value}%` : w.cost(value, decimals);

function overlayData({ scene, w, scale, type }: GridSnapshot, overlay: ShownOverlay, cell: Point): Partial<PlaceData> {
  const index = indexOf(sizeOf(scene), cell);
  const value = overlay.value(index);
  if (Number.isNaN(value)) return { arrow: undefined, texts: [] };
  const isFault = overlay.isFault(index);
  const truth =
    isFault && overlay.name === 'overestimates'
      ? `>${w.cost(overlay.survey?.remaining[index] ?? 0, type.decimals)}`
      : undefined;
  return {
    isFault,
    heat: overlay.heat(index),
    arrow: bearing(cell, scale >= FITS_ARROW && overlay.flow?.next(cell)),
    texts: overlay.flow ? [] : setLines(overlayText(overlay, value, w, type.decimals), truth, scale, type),
  };
}

function textsOf({ moment, w, labels, scale, type, showsNumbers }: GridSnapshot, info: PlaceInfo<Point>): CellText[] {
  if (!showsNumbers) return [];
  if (labels !== 'order') return numbersOf(info.labels, labels, w, scale, type);
  const turn = info.label && moment.turnOf(info.label);
  return turn ? setLines(`${turn}`, undefined, scale, type) : [];
}

function searchData(snapshot: GridSnapshot, trace: Trace, info: PlaceInfo<Point>): Partial<PlaceData> {
  const { labels, scale } = snapshot;
  const { state, label } = info;
  if (!label) return { state };
  const { cell, place, side } = label;
  const level = state === 'open' ? undefined : levelOf(trace, label.g);
  if (isFaded(snapshot, state)) return { state, side, level, isFaded: true };
  const texts = textsOf(snapshot, info);
  const hasArrow =
    labels === 'arrows' ? scale >= FITS_ARROW : labels === 'auto' && scale >= FITS_NOTCH && texts.length > 0;
  return {
    state,
    side,
    texts,
    level,
    arrow: bearing(cell, hasArrow && (label.via?.at(-1) ?? label.parent)),
    isReopened:
      trace.reopenings.length > 0 &&
      trace.history(place, side, snapshot.moment.count).some(({ kind }) => kind === 'reopen'),
  };
}

export function placeDataOf(snapshot: GridSnapshot, cell: Point, info = infoAt(snapshot, cell)): PlaceData {
  const { moment, overlay, scale, ground, costStyle } = snapshot;
  const { scene, trace } = moment.run;
  const tile = tileAt(scene, cell);
  const ends = endsOf(scene.rows, cell, '#');
  const priced = typeof tile === 'number' && {
    shade: ground.shadeOf(tile),
    costStyle,
  };
  const searched = trace && info && searchData(snapshot, trace, info);
  const surveyed = overlay && overlayData(snapshot, overlay, cell);
  // A marker would cover them.
  const hidden = markerOn(snapshot, cell) && { texts: [], arrow: undefined, hasMarker: true };
  return {
    tile,
    scale,
    ends,
    isOnArt: snapshot.artwork?.covers(cell.x, cell.y),
    ...priced,
    ...searched,
    ...surveyed,
    ...hidden,
  };
}

/** What the numbers in the cells mean. */
export function numbersOn({ w, labels, scale, type, showsNumbers, overlay }: GridSnapshot): string {
  const say = w.m.board.numbers;
  if (overlay) return overlay.showsFaults || overlay.name === 'estimate' ? say.h : '';
  if (labels === 'arrows') return say.arrows;
  if (!showsNumbers || labels === 'none') return '';
  if (labels !== 'auto' && labels !== 'fgh') return say[labels];
  const { key } = TRAITS[w.options.algorithm];
  return key === 'f' && scale >= type.needs.detail ? say.fgh : say[key];
}
