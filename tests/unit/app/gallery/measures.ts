// What the gallery's claims ask of a search on a grid.

import { expansionsOf, type Outcome } from '../../../../web/app/claims/outcome';
import type { Point, Tile } from '../../../../web/engine';
import { type GridScene, tileAt } from '../../../../web/spaces/grid/scene';

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The cells that are no wall. */
export const freeCells = ({ rows }: GridScene): Point[] =>
  rows.flatMap((row, y) => Array.from(row).flatMap((symbol, x) => (symbol === '#' ? [] : { x, y })));

export const tilesOn = ({ scene, path }: Outcome): Tile[] => path.map((cell) => tileAt(scene, cell));

/** Whether no cell is expanded after a costlier one. */
export const spreadsEvenly = (outcome: Outcome): boolean =>
  expansionsOf(outcome).every(({ g }, i, all) => g >= (all[i - 1]?.g ?? 0));

/** Whether one of the eight cells round a cell is a wall with an outer corner. */
export function isBesideCorner({ rows }: GridScene, { x, y }: Point): boolean {
  const isWall = (x: number, y: number): boolean => rows[y]?.[x] === '#';
  const isCorner = (x: number, y: number): boolean =>
    isWall(x, y) && !(isWall(x - 1, y) && isWall(x + 1, y)) && !(isWall(x, y - 1) && isWall(x, y + 1));
  return [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => isCorner(x + dx, y + dy)));
}
