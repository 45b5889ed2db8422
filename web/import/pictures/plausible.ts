// Tells a maze that is in the picture from one that a wrong lattice makes of it.
import { goesOnOutside, SMALLEST_SIDE } from './border';
import { type Box, type Cells, countIn, detailIn, inset, sizeOfBox } from './boxes';
import type { Edge } from './edges';
import { type Axis, type Lattice, wallShare } from './lattice';
import { sum } from './pixels';

export interface Maze {
  readonly lattice: Lattice;
  readonly darkIsWall: boolean;
  readonly cells: Cells;
  /** The cells that make the map. */
  readonly box: Box;
  readonly hasBorder: boolean;
}

/** A border is evidence in itself, and leaves room for two arrows, and for a caption's edges. */
const ALLOWED = {
  bordered: { doubts: 2, strayShare: 0.3, leastDetailPerSide: 1, leastPitch: 0 },
  borderless: { doubts: 0, strayShare: 0.05, leastDetailPerSide: 3, leastPitch: 3.5 },
};
const DOUBTS_PER_DETAIL = 1 / 40;
/** A few dark specks on white can pass for the passages of a maze with white walls, if it is smaller than this. */
const TINY = { detail: 100, pitch: 12 };
/** At half the true pitch, only half the boundaries between bands have an edge. */
const LEAST_EDGES_PER_BOUNDARY = 0.62;

/** Along each axis of the map: its boundaries between bands, and the strengths of the edges on them and off them. */
function edgesOf({ lattice, box }: Maze) {
  const along = ({ bands, kept, strays }: Axis, first: number, last: number) => {
    const [from, to] = [bands[first]?.start ?? 0, bands[last]?.end ?? 0];
    const within = (edges: readonly Edge[]): number[] =>
      edges.filter(({ at }) => at > from && at < to).map(({ strength }) => strength);
    return { boundaries: last - first, on: within(kept), off: within(strays) };
  };
  return [along(lattice.columns, box.left, box.right), along(lattice.rows, box.top, box.bottom)];
}

const doubtsIn = ({ cells, box }: Maze): number => countIn(cells, box, 'doubts');

/** How much of the picture the maze does not explain. */
export const misfitOf = (maze: Maze): number => doubtsIn(maze) + sum(edgesOf(maze).flatMap(({ off }) => off));

/** Rooms are floor, posts are wall, and between two rooms is now one and now the other, unlike a ruling of tiles. */
function hasRoomsAndPosts({ lattice: { columns, rows }, cells: { width, walls }, box, darkIsWall }: Maze): boolean {
  const tally = () => ({ all: 0, walls: 0 });
  const [rooms, posts, between] = [tally(), tally(), tally()];
  const inner = inset(box, 1);
  for (let y = inner.top; y <= inner.bottom; y++) {
    const isWallRow = rows.bands[y]?.isDark === darkIsWall;
    const toRoom = isWallRow ? width : 1;
    for (let x = inner.left; x <= inner.right; x++) {
      const i = y * width + x;
      const isWallColumn = columns.bands[x]?.isDark === darkIsWall;
      const kind = isWallRow !== isWallColumn ? between : isWallRow ? posts : rooms;
      if (kind === between && (walls[i - toRoom] || walls[i + toRoom])) continue;
      kind.all++;
      kind.walls += walls[i] ?? 0;
    }
  }
  const share = ({ all, walls }: typeof rooms): number => walls / all;
  return share(rooms) < 0.25 && share(posts) > 0.5 && share(between) > 0.05 && share(between) < 0.9;
}

export function isPlausible(maze: Maze): boolean {
  const { lattice, cells, box, hasBorder } = maze;
  const allowed = hasBorder ? ALLOWED.bordered : ALLOWED.borderless;
  const { width, height } = sizeOfBox(box);
  const detail = detailIn(cells, box);
  if (Math.min(width, height) < SMALLEST_SIDE || detail < allowed.leastDetailPerSide * (width + height)) return false;
  const pitch = Math.min(lattice.columns.pitch, lattice.rows.pitch);
  if (pitch < allowed.leastPitch) return false;
  if (doubtsIn(maze) > detail * DOUBTS_PER_DETAIL + Math.min(allowed.doubts, detail / 50)) return false;
  const isInNegative = !maze.darkIsWall && (wallShare(lattice, false) > 0.4 || goesOnOutside(cells, box));
  if (isInNegative && detail < TINY.detail && pitch < TINY.pitch) return false;
  if (lattice.kind === 'pixels') return true;
  const axes = edgesOf(maze);
  const hasEdges = axes.map(({ boundaries, on }) => on.length >= LEAST_EDGES_PER_BOUNDARY * boundaries);
  // Where cells are square, one axis vouches for the other.
  const isSquare = Math.abs(lattice.columns.pitch / lattice.rows.pitch - 1) < 0.05;
  return (
    axes.every(({ on, off }) => sum(off) <= allowed.strayShare * (sum(on) + sum(off))) &&
    hasEdges.filter(Boolean).length >= (isSquare ? 1 : 2) &&
    (lattice.kind === 'tiles' || hasRoomsAndPosts(maze))
  );
}
