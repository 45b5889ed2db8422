// Turns outlines into cells.
import type { Point, Size } from '../../engine/api/arguments';
import { FileError } from '../../formats/file-error';
import type { Outline } from './outlines';

/** About a second's work. */
const MOST_CROSSINGS = 4_000_000;

/** A run of cells in one row, from `left` up to but not including `right`. */
export type Fill = (row: number, left: number, right: number) => void;

/** Rounding errors must not decide on which side of a cell's border or centre a corner lies. */
const snapped = (value: number): number => Math.round(value * 1e6) / 1e6;

/**
 * An outline covers the cells whose centres it holds, so one that is drawn a little over a border spills nothing.
 * Where it is too thin to hold a centre, it covers the cell that it passes through, so a thin wall has no gaps.
 */
export class Coverer {
  #crossings = 0;

  constructor(private readonly cellSize: Size) {}

  /** Only cells from `first` to `last` are sure to be filled, and `fill` may be given others. */
  cover(outline: Outline, first: Point, last: Point, fill: Fill): void {
    const { width, height } = this.cellSize;
    const points = outline.points.map(({ x, y }) => ({ x: snapped(x / width), y: snapped(y / height) }));
    const fillCell = (x: number, y: number): void => fill(Math.floor(y), Math.floor(x), Math.floor(x) + 1);
    const holdsCentre = (from: number, to: number): boolean => Math.ceil(from - 0.5) < Math.ceil(to - 0.5);
    const before = this.#crossings;

    this.#eachSpan({ ...outline, points }, first.y, last.y, (y, from, to) => {
      if (holdsCentre(from, to)) fill(y, Math.ceil(from - 0.5), Math.ceil(to - 0.5));
      else fillCell((from + to) / 2, y);
    });
    const turned = points.map(({ x, y }) => ({ x: y, y: x }));
    this.#eachSpan({ ...outline, points: turned }, first.x, last.x, (x, from, to) => {
      if (!holdsCentre(from, to)) fillCell(x, (from + to) / 2);
    });
    const mean = (axis: 'x' | 'y'): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    if (this.#crossings === before) fillCell(mean('x'), mean('y'));
  }

  /** Visits the stretches of each row's centre line that lie inside the outline. */
  #eachSpan(
    { points, isClosed }: Outline,
    firstRow: number,
    lastRow: number,
    visit: (row: number, from: number, to: number) => void,
  ): void {
    const crossings = new Map<number, number[]>();
    for (const [index, a] of points.entries()) {
      const b = points[index + 1] ?? (isClosed ? points[0] : a) ?? a;
      const top = Math.max(firstRow, Math.ceil(Math.min(a.y, b.y) - 0.5));
      const end = Math.min(lastRow + 1, Math.ceil(Math.max(a.y, b.y) - 0.5));
      this.#crossings += Math.max(0, end - top);
      if (this.#crossings > MOST_CROSSINGS) throw new FileError((m) => m.tiledTooLarge);
      for (let row = top; row < end; row++) {
        const xs = crossings.get(row) ?? [];
        xs.push(a.x + ((row + 0.5 - a.y) * (b.x - a.x)) / (b.y - a.y));
        crossings.set(row, xs);
      }
    }
    const stride = isClosed ? 2 : 1;
    for (const [row, xs] of crossings) {
      xs.sort((a, b) => a - b);
      for (let i = 0; i < xs.length; i += stride) visit(row, xs[i] ?? 0, xs[i + stride - 1] ?? 0);
    }
  }
}
