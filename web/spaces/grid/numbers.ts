// The numbers in a cell. A board sets them all in one size, at which its longest fit.

import type { CellText } from '../../board/appearance';
import type { LabelMode, View } from '../../board/view';
import { hasLayers, type Place, TRAITS, type TraceEvent } from '../../engine';
import { en } from '../../messages/en';
import { Wording } from '../../narration/wording';
import type { Moment } from '../../playback/moment';
import { groundOf } from './ground';
import { type GridScene, sizeOf } from './scene';

/** The share of a cell that a line may fill. */
const ROOM = 0.78;
/** In pixels. */
const LEAST_TYPE = 9;
const EASY_TYPE = 14;
/** The largest type, as shares of the cell. */
const MAIN = 0.32;
const ALONE = 0.44;
const DETAIL = 0.24;

/** In em, for the widest of the usual system fonts. */
export function widthOf(text: string, isBold: boolean): number {
  const widths = Array.from(text, (symbol) => ('. '.includes(symbol) ? 0.32 : /\d/.test(symbol) ? 0.62 : 0.76));
  return widths.reduce((sum, width) => sum + width, 0) * (isBold ? 1.1 : 1);
}

const fitted = (text: string, largest: number, isBold = false): number =>
  Math.min(largest, ROOM / widthOf(text, isBold));

/** One answer for the whole board, so that its numbers look alike, and come and go together. */
export interface Typesetting {
  /** As shares of the cell: a number alone, one with a line under it, and that line. */
  readonly sizes: { readonly alone: number; readonly main: number; readonly detail: number };
  /** The cell sizes, in pixels, from which a number can be read, and the line under it. */
  readonly needs: { readonly main: number; readonly detail: number };
  readonly decimals: number;
}

export function typesettingOf({ run: { trace, scene } }: Moment<GridScene>, w: Wording): Typesetting {
  const { width, height } = sizeOf(scene);
  const largest = trace ? Math.max(trace.largestG, trace.event(trace.takeIndex(0) % trace.length).f) : width + height;
  const { places, decimals } = groundOf(scene);
  const hasFractions = w.hasFractions || places > 0;
  const sample = w.cost(largest, 0) + (hasFractions ? `.${'0'.repeat(decimals)}` : '');
  const sizes = {
    alone: fitted(sample, ALONE, true),
    main: fitted(hasFractions ? `≈${sample}` : sample, MAIN, true),
    detail: fitted(`${sample}+${sample}`, DETAIL),
  };
  const hasDetail = TRAITS[w.options.algorithm].quantities.length > 1;
  return {
    sizes,
    decimals,
    needs: { main: LEAST_TYPE / sizes.alone, detail: LEAST_TYPE / (hasDetail ? sizes.detail : sizes.alone) },
  };
}

/** The cell size from which the labels on these boards can be read. */
export function readableScale(
  moments: readonly Moment<GridScene>[],
  { labels: { value: labels }, overlay, tens }: View,
): number {
  // A flow field's arrows take the place of the labels.
  const showsFlow = overlay.value === 'flow' && !moments.some(({ run }) => hasLayers(run.options));
  if (labels === 'none' || labels === 'arrows' || showsFlow) return 0;
  const line = labels === 'fgh' || labels === 'auto' ? 'detail' : 'main';
  // Numbers are as long in any language.
  return Math.max(
    ...moments.map((moment) => typesettingOf(moment, new Wording(en, moment.run, tens.value)).needs[line]),
  );
}

/** `detail` is left out where the cell is too small for it. A number longer than the board expected is set smaller. */
export function setLines(
  main: string,
  detail: string | undefined,
  scale: number,
  { sizes, needs }: Typesetting,
): CellText[] {
  if (scale < needs.main) return [];
  // Type that is easy to read grows more slowly than its cell, which leaves a large cell calm.
  const size = (most: number, easy: number, share: number): number => Math.min(most, Math.max(easy / scale, share));
  if (!detail || scale < needs.detail) {
    return [{ text: main, y: 0.5, size: fitted(main, size(sizes.alone, EASY_TYPE, 0.3), true), isMain: true }];
  }
  return [
    { text: main, y: 0.4, size: fitted(main, size(sizes.main, EASY_TYPE, 0.25), true), isMain: true },
    { text: detail, y: 0.66, size: fitted(detail, size(sizes.detail, 0.8 * EASY_TYPE, 0.17)) },
  ];
}

/** The main number, and what it is made of. */
function linesOf(
  label: TraceEvent<Place>,
  labels: LabelMode,
  w: Wording,
  decimals: number,
): [main: string, detail?: string] {
  const { key, quantities } = TRAITS[w.options.algorithm];
  const shown = (name: 'g' | 'h' | 'f'): string => w.cost(label[name], decimals);
  if (labels === 'g' || labels === 'h' || labels === 'f') return [shown(labels)];
  if (key === 'f') return [shown('f'), `${shown('g')}+${shown('h')}`];
  return key !== 'g' && quantities.includes('g') ? [shown(key), `g ${shown('g')}`] : [shown(key)];
}

/** `reached` has a label for each side that has reached the cell. Where both have, each gets a line. */
export function numbersOf(
  reached: readonly TraceEvent<Place>[],
  labels: LabelMode,
  w: Wording,
  scale: number,
  type: Typesetting,
): CellText[] {
  const [label, fromGoal] = reached;
  const hasDetail = scale >= type.needs.detail;
  if (!label) return [];
  if (fromGoal) {
    return (hasDetail ? reached : []).map((each) => {
      const text = `${each.side ? 'G' : 'S'} ${linesOf(each, labels, w, type.decimals).at(-1)}`;
      return { text, y: each.side ? 0.64 : 0.38, size: fitted(text, type.sizes.detail) };
    });
  }
  const [main, detail] = linesOf(label, labels, w, type.decimals);
  // Each number is rounded by itself, so the sum that is shown may be a tenth out.
  const isRough = hasDetail && detail?.includes('+') && w.equals(label.g, label.h, type.decimals) === '≈';
  return setLines(isRough ? `≈${main}` : main, detail, scale, type);
}
