// Reads each cell of a lattice as wall or floor.
import type { Cells } from './boxes';
import { type Lattice, middleOf, wallShare } from './lattice';
import type { Band } from './pitch';
import type { Picture } from './pixels';

const MOST_PROBES_ACROSS = 6;
/** Of a cell's probes. An arrow or a dot covers less than a wall does, and a letter or a pencil line less still. */
const LEAST_FOR_WALL = 0.75;
const MOST_FOR_FLOOR = 0.35;
/** Of the pitch. Walls that are thinner were drawn as lines. */
const THICKEST_LINE = 0.45;

/** The pixels to look at across a band, clear of its blurred sides. */
function probesOf(band: Band): number[] {
  const inset = Math.max(0.45, (band.end - band.start) / 8);
  const [first, last] = [Math.ceil(band.start + inset - 0.5), Math.floor(band.end - inset - 0.5)];
  if (last <= first) return [middleOf(band)];
  const length = Math.min(last - first + 1, MOST_PROBES_ACROSS);
  return Array.from({ length }, (_, i) => Math.round(first + ((last - first) * i) / (length - 1)));
}

/** A line may stop short of the post at its end, or be rounded there. Of a thick one's post, some must show. */
function joinLines({ width, height, walls, doubts }: Cells, lattice: Lattice, darkIsWall: boolean): void {
  const { columns, rows } = lattice;
  const isThin = wallShare(lattice, darkIsWall) < THICKEST_LINE;
  const firstPost = (bands: readonly Band[]): number => (bands[0]?.isDark === darkIsWall ? 0 : 1);
  for (let y = firstPost(rows.bands); y < height; y += 2) {
    for (let x = firstPost(columns.bands); x < width; x += 2) {
      const i = y * width + x;
      if (!isThin && !doubts[i]) continue;
      if ((x > 0 && walls[i - 1]) || (x < width - 1 && walls[i + 1]) || walls[i - width] || walls[i + width])
        walls[i] = 1;
      doubts[i] = 0;
    }
  }
}

export function readCells(picture: Picture, lattice: Lattice, darkIsWall: boolean): Cells {
  const { threshold, isMark } = lattice.inks;
  const [columns, rows] = [lattice.columns.bands.map(probesOf), lattice.rows.bands.map(probesOf)];
  const [width, height] = [columns.length, rows.length];
  const cells = { width, height, walls: new Uint8Array(width * height), doubts: new Uint8Array(width * height) };
  let cell = 0;
  for (const ys of rows) {
    for (const xs of columns) {
      let wall = 0;
      let floor = 0;
      for (const y of ys) {
        for (const x of xs) {
          const pixel = y * picture.width + x;
          if ((picture.shades[pixel] ?? 0) < threshold !== darkIsWall) floor++;
          else if (!isMark(pixel)) wall++;
        }
      }
      // What a mark hides is taken to be like the rest of its cell, and a cell that is all mark for floor.
      const share = wall / Math.max(wall + floor, (xs.length * ys.length) / 3);
      if (share >= LEAST_FOR_WALL) cells.walls[cell] = 1;
      if (share > MOST_FOR_FLOOR && share < 1) cells.doubts[cell] = 1;
      cell++;
    }
  }
  if (lattice.kind === 'maze') joinLines(cells, lattice, darkIsWall);
  return cells;
}
