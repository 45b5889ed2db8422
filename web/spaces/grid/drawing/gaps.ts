// A line is not drawn where it would cross a number or the current cell.
import { appearanceOf, type CellText, SMALLEST_DRAWN_CELL } from '../../../board/appearance';
import { type Box, clamp, contains } from '../../../board/viewport';
import type { Point } from '../../../engine';
import { indexOf } from '../../../engine/api/arguments';
import { isSame } from '../../../scene/scene';
import { lineBetween } from '../edits';
import { widthOf } from '../numbers';
import { sizeOf } from '../scene';
import { type GridSnapshot, placeDataOf } from '../snapshot';

/** The points that a line joins. */
export type Route = readonly Point[];

export interface Routed {
  /** What a line follows, if it runs through cells and must leave gaps. */
  readonly routes?: readonly Route[] | undefined;
}

/** From a cell's centre. No gap reaches further, so no two overlap. */
const REACH = 0.44;
/** A line that came right up to a short number would read as its sign. */
const LEAST_REACH = 0.24;
/** Around a number, in em. */
const MARGIN = { across: 0.1, down: 0.2 };
/** Of a digit, in em. */
const HEIGHT = 0.72;

/** The numbers that a cell shows, its cost included. */
export const numbersAt = (snapshot: GridSnapshot, cell: Point): readonly CellText[] =>
  snapshot.hasTexts ? appearanceOf(placeDataOf(snapshot, cell)).texts : [];

/** The cells in view that some routes pass through, each once. */
function cellsUnder(snapshot: GridSnapshot, routes: readonly Route[], view: Box): Point[] {
  const size = sizeOf(snapshot.scene);
  const crossed = new Map<number, Point>();
  const nearest = ({ x, y }: Point): Point => ({ x: Math.round(x), y: Math.round(y) });
  const isOutside = (a: number, b: number, first: number, length: number): boolean =>
    Math.max(a, b) < first - 1 || Math.min(a, b) > first + length;
  for (const route of routes) {
    route.forEach((to, i) => {
      const from = route[i - 1] ?? to;
      if (isOutside(from.x, to.x, view.x, view.width) || isOutside(from.y, to.y, view.y, view.height)) return;
      for (const cell of lineBetween(nearest(from), nearest(to)))
        if (contains(view, cell)) crossed.set(indexOf(size, cell), cell);
    });
  }
  return [...crossed.values()];
}

const around = ({ x, y }: Point, across: number, up: number, down: number): Box => ({
  x: x - across,
  y: y - up,
  width: 2 * across,
  height: up + down,
});

function gapAround(cell: Point, texts: readonly CellText[]): Box {
  const furthest = (reach: (text: CellText) => number): number =>
    clamp(Math.max(...texts.map(reach)), LEAST_REACH, REACH);
  return around(
    cell,
    furthest(({ text, size, isMain = false }) => size * (widthOf(text, isMain) / 2 + MARGIN.across)),
    furthest(({ y, size }) => 0.5 - y + size * (HEIGHT / 2 + MARGIN.down)),
    furthest(({ y, size }) => y - 0.5 + size * (HEIGHT / 2 + MARGIN.down)),
  );
}

/** What these lines must keep off. */
export function gapsIn(snapshot: GridSnapshot, lines: readonly Routed[], view: Box): Box[] {
  const { moment, scale, hasTexts } = snapshot;
  const routes = lines.flatMap((line) => line.routes ?? []);
  if (routes.length === 0 || scale < SMALLEST_DRAWN_CELL) return [];
  const current = moment.current?.cell;
  const ofNumbers = (hasTexts ? cellsUnder(snapshot, routes, view) : []).flatMap((cell) => {
    const texts = isSame(cell, current) ? [] : numbersAt(snapshot, cell);
    return texts.length > 0 ? [gapAround(cell, texts)] : [];
  });
  return current && contains(view, current) ? [around(current, REACH, REACH, REACH), ...ofNumbers] : ofNumbers;
}

/** A clipping path, under the even-odd rule, of all that is in view but the gaps. Nothing if there are none. */
export function clipOf(snapshot: GridSnapshot, lines: readonly Routed[], view: Box): string | undefined {
  const gaps = gapsIn(snapshot, lines, view);
  const all = { x: view.x - 1, y: view.y - 1, width: view.width + 1, height: view.height + 1 };
  const rectangle = ({ x, y, width, height }: Box): string =>
    `M${x.toFixed(2)} ${y.toFixed(2)}h${width.toFixed(2)}v${height.toFixed(2)}h-${width.toFixed(2)}z`;
  return gaps.length > 0 ? [all, ...gaps].map(rectangle).join('') : undefined;
}
