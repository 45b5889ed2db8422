// Cells, rectangles of them, and the walls in them and around them.
import type { Point, Size } from '../../engine/api/arguments';

export interface Cells extends Size {
  /** 1 for a wall, in reading order. */
  readonly walls: Uint8Array;
  /** 1 for a cell that is part wall and part floor, as many are if the lattice is wrong. */
  readonly doubts: Uint8Array;
}

/** All four sides are inside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const SIDES = ['top', 'left', 'right', 'bottom'] as const;
export type Side = (typeof SIDES)[number];

export const wholeOf = ({ width, height }: Size): Box => ({ left: 0, top: 0, right: width - 1, bottom: height - 1 });
export const sizeOfBox = (box: Box): Size => ({ width: box.right - box.left + 1, height: box.bottom - box.top + 1 });

export const movedIn = (box: Box, side: Side, by: number): Box => ({
  ...box,
  [side]: box[side] + (side === 'left' || side === 'top' ? by : -by),
});

export const inset = (box: Box, by: number): Box => SIDES.reduce((moved, side) => movedIn(moved, side, by), box);

/** The line of cells along one side. */
export const lineOf = (box: Box, side: Side): Box =>
  side === 'left' || side === 'right'
    ? { ...box, left: box[side], right: box[side] }
    : { ...box, top: box[side], bottom: box[side] };

/** The outermost cells, clockwise. */
export function ringOf({ left, top, right, bottom }: Box): Point[] {
  const ring: Point[] = [];
  for (let x = left; x < right; x++) ring.push({ x, y: top });
  for (let y = top; y < bottom; y++) ring.push({ x: right, y });
  for (let x = right; x > left; x--) ring.push({ x, y: bottom });
  for (let y = bottom; y > top; y--) ring.push({ x: left, y });
  return ring;
}

export const isWallAt = ({ width, walls }: Cells, { x, y }: Point): boolean =>
  x >= 0 && x < width && walls[y * width + x] === 1;

/** Each stretch of floor in a box's ring. */
export function gapsIn(cells: Cells, box: Box): Point[][] {
  const ring = ringOf(box);
  const firstWall = ring.findIndex((cell) => isWallAt(cells, cell));
  const gaps: Point[][] = [[]];
  for (const cell of [...ring.slice(firstWall), ...ring.slice(0, firstWall)]) {
    if (!isWallAt(cells, cell)) gaps.at(-1)?.push(cell);
    else if (gaps.at(-1)?.length) gaps.push([]);
  }
  return gaps.filter((gap) => gap.length > 0);
}

export function countIn(cells: Cells, { left, top, right, bottom }: Box, what: 'walls' | 'doubts'): number {
  const { width, [what]: values } = cells;
  let count = 0;
  for (let y = top; y <= bottom; y++) {
    for (let i = y * width + left; i <= y * width + right; i++) count += values[i] ?? 0;
  }
  return count;
}

/** How often wall and floor meet in a box, going across and going down. */
export function detailIn({ width, height, walls }: Cells, box: Box): number {
  const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
  const [right, bottom] = [Math.min(box.right, width - 1), Math.min(box.bottom, height - 1)];
  let count = 0;
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const i = y * width + x;
      const wall = walls[i] ?? 0;
      if (x > left) count += wall ^ (walls[i - 1] ?? 0);
      if (y > top) count += wall ^ (walls[i - width] ?? 0);
    }
  }
  return count;
}
