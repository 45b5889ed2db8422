// Lays even cells over a picture that has none of its own, such as a floor plan or a photograph.
import type { Size } from '../../engine/api/arguments';
import { PIXEL_MAP_WIDTH, type Picture, quantile, thresholdOf } from './pixels';
import { rowsOfWalls } from './walls';

export interface Tracing {
  /** In cells; the height follows. */
  readonly width: number;
  /** From 0 to 255: what is below this brightness is dark. */
  readonly threshold: number;
  readonly darkIsWall: boolean;
}

const LEAST_DRAWING_WIDTH = 64;
/** Enough for a wall and a way past it, even on the slant. */
const CELLS_FOR_A_LINE = 8;
const SURVEYED_ROWS = 64;
const MOST_PROBES_ACROSS = 4;
/** A drawing that is darker than this is of light lines on a dark ground. */
const MOST_DARK = 0.85;

/** The middles of `count` equal parts of a length. */
const middles = (length: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => Math.floor(((i + 0.5) * length) / count));

export function suggestedTracing({ width, height, shades }: Picture): Tracing {
  const rows = middles(height, Math.min(height, SURVEYED_ROWS)).map((y) => [
    ...shades.subarray(y * width, (y + 1) * width),
  ]);
  const surveyed = rows.flat();
  const threshold = thresholdOf(surveyed, (quantile(surveyed, 0) + quantile(surveyed, 0.999)) / 2);
  if (width <= PIXEL_MAP_WIDTH) return { width, threshold, darkIsWall: true };
  const linesIn = (row: number[]): number =>
    row.filter((shade, x) => shade < threshold && (row[x - 1] ?? 0) >= threshold).length;
  return {
    width: Math.min(
      Math.max(CELLS_FOR_A_LINE * quantile(rows.map(linesIn), 0.75), LEAST_DRAWING_WIDTH),
      PIXEL_MAP_WIDTH,
    ),
    threshold,
    darkIsWall: quantile(surveyed, MOST_DARK) >= threshold,
  };
}

/** 1 for each cell that is wall on average. */
function solidCells({ width, height, shades }: Picture, size: Size, isWall: (shade: number) => boolean): Uint8Array {
  const probes = Math.min(Math.ceil(width / size.width), MOST_PROBES_ACROSS);
  const [xs, ys] = [middles(width, size.width * probes), middles(height, size.height * probes)];
  const solid = new Uint8Array(size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x++) {
      let total = 0;
      for (let j = y * probes; j < (y + 1) * probes; j++) {
        for (let i = x * probes; i < (x + 1) * probes; i++) total += shades[(ys[j] ?? 0) * width + (xs[i] ?? 0)] ?? 0;
      }
      if (isWall(total / probes ** 2)) solid[y * size.width + x] = 1;
    }
  }
  return solid;
}

/** A line too thin to darken a cell is kept too: where one runs between two floor cells, the nearer becomes wall. */
export function sample(picture: Picture, { width, threshold, darkIsWall }: Tracing): string[] {
  const size = { width, height: Math.max(1, Math.round((width * picture.height) / picture.width)) };
  const isWall = (shade: number): boolean => shade < threshold === darkIsWall;
  const solid = solidCells(picture, size, isWall);
  const walls = solid.slice();
  const keepLine = (cell: number, next: number, from: number, pixels: number, step: number): void => {
    if (solid[cell] || solid[next]) return;
    let way = 0;
    while (way <= pixels && !isWall(picture.shades[from + way * step] ?? 0)) way++;
    if (way <= pixels) walls[way < pixels / 2 ? cell : next] = 1;
  };
  const [xs, ys] = [middles(picture.width, width), middles(picture.height, size.height)];
  ys.forEach((top, y) => {
    xs.forEach((left, x) => {
      const cell = y * width + x;
      const from = top * picture.width + left;
      if (x + 1 < width) keepLine(cell, cell + 1, from, (xs[x + 1] ?? 0) - left, 1);
      if (y + 1 < size.height) keepLine(cell, cell + width, from, (ys[y + 1] ?? 0) - top, picture.width);
    });
  });
  return rowsOfWalls(size, walls);
}
