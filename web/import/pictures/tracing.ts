// Makes a map of a picture: by its own cells if it has any, and otherwise by sampling.

import { sizeOfBox } from './boxes';
import { readCells } from './cells';
import { type FoundMarkers, markersOf } from './markers';
import { findMaze } from './maze';
import type { Picture } from './pixels';
import type { Maze } from './plausible';
import { sample, suggestedTracing, type Tracing } from './sampling';
import { rowsOfWalls } from './walls';

export interface Traced {
  readonly by: 'cells' | 'sampling';
  readonly rows: string[];
  readonly markers?: FoundMarkers | undefined;
}

export interface Tracer {
  readonly suggested: Tracing;
  /** A width other than the suggested one gives up the picture's own cells. */
  trace(tracing: Tracing): Traced;
}

function traceMaze(picture: Picture, found: Maze, { threshold, darkIsWall }: Tracing): Traced {
  const { lattice, box } = found;
  const { inks } = lattice;
  const isAsFound = threshold === inks.threshold && darkIsWall === found.darkIsWall;
  const cells = isAsFound ? found.cells : readCells(picture, { ...lattice, inks: { ...inks, threshold } }, darkIsWall);
  const size = sizeOfBox(box);
  const walls = new Uint8Array(size.width * size.height);
  for (let y = 0; y < size.height; y++) {
    const first = (box.top + y) * cells.width + box.left;
    walls.set(cells.walls.subarray(first, first + size.width), y * size.width);
  }
  return { by: 'cells', rows: rowsOfWalls(size, walls), markers: markersOf(picture, { ...found, cells }) };
}

export function tracerOf(picture: Picture): Tracer {
  const maze = findMaze(picture);
  const suggested = maze
    ? { width: sizeOfBox(maze.box).width, threshold: maze.lattice.inks.threshold, darkIsWall: maze.darkIsWall }
    : suggestedTracing(picture);
  return {
    suggested,
    trace: (tracing) =>
      maze && tracing.width === suggested.width
        ? traceMaze(picture, maze, tracing)
        : { by: 'sampling', rows: sample(picture, tracing) },
  };
}
