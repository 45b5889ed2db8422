// Where a pictured maze starts and ends.
import type { Markers } from '../../engine';
import type { Point } from '../../engine/api/arguments';
import { gapsIn, isWallAt, ringOf, SIDES } from './boxes';
import { middleOf } from './lattice';
import { hueAt, type Picture } from './pixels';
import type { Maze } from './plausible';

export interface FoundMarkers extends Markers {
  readonly at: 'openings' | 'dots';
}

/** A dot may spill into the cells around its own. More coloured cells than this are a solution, or terrain. */
const MOST_CELLS_IN_DOTS = 18;

const middle = (cells: readonly Point[]): Point[] => cells.slice(cells.length >> 1).slice(0, 1);

/** The way in is at the top or on the left. */
function openingsOf({ cells, box }: Maze): Point[] {
  const gaps = gapsIn(cells, box);
  if (gaps.flat().length > ringOf(box).length / 4) return [];
  const rank = ({ x, y }: Point): number =>
    SIDES.findIndex((side) => box[side] === (side === 'left' || side === 'right' ? x : y));
  return gaps.flatMap(middle).sort((a, b) => rank(a) - rank(b) || a.x - b.x || a.y - b.y);
}

/** The goal is the redder. */
function dotsOf(picture: Picture, { lattice, cells, box }: Maze): Point[] {
  const [xs, ys] = [lattice.columns.bands.map(middleOf), lattice.rows.bands.map(middleOf)];
  const pixelOf = ({ x, y }: Point): number => (ys[y] ?? 0) * picture.width + (xs[x] ?? 0);
  const dots: Point[][] = [];
  let count = 0;
  for (let y = box.top; y <= box.bottom; y++) {
    for (let x = box.left; x <= box.right; x++) {
      const cell = { x, y };
      if (isWallAt(cells, cell) || !lattice.inks.isMark(pixelOf(cell))) continue;
      if (++count > MOST_CELLS_IN_DOTS) return [];
      const dot = dots.find((dot) => dot.some((other) => Math.abs(other.x - x) <= 1 && y - other.y <= 1));
      if (dot) dot.push(cell);
      else dots.push([cell]);
    }
  }
  const redness = (cell: Point): number => hueAt(picture, pixelOf(cell)).red;
  return dots.flatMap(middle).sort((a, b) => redness(a) - redness(b));
}

/** In the map's own cells: at two openings in the border, or else at two coloured dots. */
export function markersOf(picture: Picture, maze: Maze): FoundMarkers | undefined {
  const onMap = ({ x, y }: Point): Point => ({ x: x - maze.box.left, y: y - maze.box.top });
  const pairOf = (at: FoundMarkers['at'], [start, goal, third]: Point[]): FoundMarkers | undefined =>
    start && goal && !third ? { at, start: onMap(start), goal: onMap(goal) } : undefined;
  return pairOf('openings', openingsOf(maze)) ?? pairOf('dots', dotsOf(picture, maze));
}
