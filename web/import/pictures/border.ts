// Finds the wall around a maze, which parts it from its margin, caption and arrows.

import {
  type Box,
  type Cells,
  countIn,
  gapsIn,
  inset,
  isWallAt,
  lineOf,
  movedIn,
  ringOf,
  SIDES,
  type Side,
  sizeOfBox,
  wholeOf,
} from './boxes';
import type { Lattice } from './lattice';

export const SMALLEST_SIDE = 5;
/** The side of a small maze with two openings in it is this much wall. */
const LEAST_FIT = 0.7;
const isTooSmall = (box: Box): boolean => Math.min(...Object.values(sizeOfBox(box))) < SMALLEST_SIDE;

function shareOfWall(cells: Cells, box: Box): number {
  const { width, height } = sizeOfBox(box);
  return countIn(cells, box, 'walls') / (width * height);
}

/** Moves in the side that fits worst, until all fit. */
function closeIn(start: Box, fit: (box: Box, side: Side) => number, least: number): Box | undefined {
  for (let box = start; !isTooSmall(box); ) {
    const fits = SIDES.map((side) => fit(box, side));
    const worst = Math.min(...fits);
    if (worst >= least) return box;
    box = movedIn(box, SIDES[fits.indexOf(worst)] ?? 'top', 1);
  }
  return undefined;
}

/** How many walls meet a border from inside. */
const spursOf = (cells: Cells, box: Box): number =>
  ringOf(inset(box, 1)).filter((cell) => isWallAt(cells, cell)).length;

export function findBorder(cells: Cells, kind: Lattice['kind']): Box | undefined {
  const fit = (box: Box, side: Side): number => {
    const wallAt = (depth: number): number => shareOfWall(cells, lineOf(movedIn(box, side, depth), side));
    if (kind !== 'maze') return wallAt(0);
    // Within a maze's border come rooms and then more walls. A dark page has no rooms there, and a frame no walls.
    const next = wallAt(1);
    return Math.min(wallAt(0), 3 * (1 - next), 3 * Math.max(next, wallAt(2)));
  };
  let box = closeIn(wholeOf(cells), fit, LEAST_FIT);
  // A frame that nothing touches is not the maze's own, if it has another inside.
  if (box && kind === 'maze' && spursOf(cells, box) === 0) box = closeIn(inset(box, 1), fit, LEAST_FIT) ?? box;
  return box && gapsIn(cells, box).length <= 4 + ringOf(box).length / 50 ? box : undefined;
}

/** The least box that holds every wall. */
export const boxOfWalls = (cells: Cells): Box | undefined =>
  closeIn(wholeOf(cells), (box, side) => shareOfWall(cells, lineOf(box, side)), Number.MIN_VALUE);

/** The page around the box has the colour of its walls. */
export function goesOnOutside(cells: Cells, box: Box): boolean {
  const outside = ringOf(inset(box, -1));
  return outside.filter((cell) => isWallAt(cells, cell)).length > outside.length / 3;
}

/**
 * How unlike a maze's border this is, from 0 up. With wall and floor exchanged there is often a ring too: the margin,
 * which few walls meet and which goes on outside, or the first corridor, which has many gaps.
 */
export function oddnessOf(cells: Cells, box: Box): number {
  const missingSpurs = Math.min(Math.max(ringOf(box).length / 18 - spursOf(cells, box), 0), 3);
  return Math.max(gapsIn(cells, box).length - 2, 0) + missingSpurs + (goesOnOutside(cells, box) ? 3 : 0);
}
