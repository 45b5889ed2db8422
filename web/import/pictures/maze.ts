// Finds the maze in a picture: tries each lattice, and each colour for the walls, and keeps what is plausible.

import { boxOfWalls, findBorder, oddnessOf } from './border';
import { detailIn, inset, SIDES, wholeOf } from './boxes';
import { readCells } from './cells';
import { islandOf } from './island';
import { type Lattice, latticesIn, pixelLattice, wallShare } from './lattice';
import { PIXEL_MAP_WIDTH, type Picture } from './pixels';
import { isPlausible, type Maze, misfitOf } from './plausible';

/** Of the detail in a picture, what a border must hold. Arrows lie outside a maze, but outside tiles only more map. */
const LEAST_WITHIN_BORDER = { maze: 0.85, tiles: 0.98, pixels: 1 };
/** On the scale of `oddnessOf`. */
const ODDNESS = { lightWalls: 2.5, thickWalls: 4, noBorder: 100 };
const NEARLY_AS_COARSE = 0.6;

const areaOf = ({ columns, rows }: Lattice): number => columns.pitch * rows.pitch;

function mazeOn(picture: Picture, lattice: Lattice, darkIsWall: boolean): Maze {
  const cells = readCells(picture, lattice, darkIsWall);
  const [border, whole] = [findBorder(cells, lattice.kind), wholeOf(cells)];
  const hasBorder =
    border !== undefined &&
    detailIn(cells, inset(border, -1)) >= LEAST_WITHIN_BORDER[lattice.kind] * detailIn(cells, whole);
  const box = hasBorder ? border : (lattice.kind === 'maze' && boxOfWalls(cells)) || whole;
  return { lattice, darkIsWall, cells, box, hasBorder };
}

function oddness({ lattice, darkIsWall, cells, box, hasBorder }: Maze): number {
  const share = wallShare(lattice, darkIsWall);
  // Light walls are usual as lines, and grow odder as they near the width of a passage.
  const asLight = darkIsWall ? 0 : ODDNESS.lightWalls * Math.min(Math.max(6 * share - 2, 0), 1);
  const ofColour = share > 2 / 3 ? ODDNESS.thickWalls : asLight;
  return ofColour + (hasBorder ? oddnessOf(cells, box) : ODDNESS.noBorder);
}

/** Nothing in tiles tells which colour is wall, so it is the dark. */
function likelierOn(picture: Picture, lattice: Lattice): Maze {
  const dark = mazeOn(picture, lattice, true);
  if (lattice.kind !== 'maze') return dark;
  const oddnessOfDark = oddness(dark);
  if (oddnessOfDark === 0) return dark;
  const light = mazeOn(picture, lattice, false);
  return oddness(light) < oddnessOfDark ? light : dark;
}

/** The coarsest that is plausible, or one nearly as coarse that leaves less unexplained. A finer one always would. */
function bestOf(picture: Picture, lattices: Iterable<Lattice>, needsBorder: boolean): Maze | undefined {
  const found: Maze[] = [];
  for (const lattice of lattices) {
    const [first] = found;
    if (first && (misfitOf(first) === 0 || areaOf(lattice) < areaOf(first.lattice) * NEARLY_AS_COARSE)) break;
    const maze = likelierOn(picture, lattice);
    if ((maze.hasBorder || !needsBorder) && isPlausible(maze)) found.push(maze);
  }
  return found.sort((a, b) => misfitOf(a) - misfitOf(b))[0];
}

/** Only a border justifies leaving out the rest of the picture. */
export function findMaze(picture: Picture): Maze | undefined {
  const [island, whole] = [islandOf(picture), wholeOf(picture)];
  const isAll = SIDES.every((side) => island[side] === whole[side]);
  return (
    (isAll ? undefined : bestOf(picture, latticesIn(picture, island), true)) ??
    bestOf(picture, latticesIn(picture, whole), false) ??
    (picture.width <= PIXEL_MAP_WIDTH ? bestOf(picture, [pixelLattice(picture, whole)], true) : undefined)
  );
}
