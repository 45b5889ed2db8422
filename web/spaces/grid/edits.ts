// Each edit returns a new scene, or the same one if it changes nothing.

import type { MarkerKind } from '../../diagram/markers';
import type { Tile } from '../../engine';
import type { Point, Size } from '../../engine/api/arguments';
import { maxCostOn, PRICED, symbolOf } from '../../engine/grid/tiles';
import { goalsOf, isSame, markerAt } from '../../scene/scene';
import { BLANK } from './art/art';
import { refloored } from './art/refloor';
import { checkPriceRows, pricesFor, repriced } from './prices';
import { type GridScene, isInside, MAX_GOALS, sizeOf, tileAt, unlessEmpty } from './scene';

/** The cells from one to another, each sharing a side with the last, so that no diagonal move slips through. */
export function lineBetween(from: Point, to: Point): Point[] {
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const cells = [from];
  for (let across = 0, down = 0; across < width || down < height; ) {
    if ((1 + 2 * across) * height < (1 + 2 * down) * width) across++;
    else down++;
    cells.push({ x: from.x + across * Math.sign(to.x - from.x), y: from.y + down * Math.sign(to.y - from.y) });
  }
  return cells;
}

export function withSymbol(rows: readonly string[], { x, y }: Point, symbol: string): string[] {
  return rows.map((row, index) => (index === y ? row.slice(0, x) + symbol + row.slice(x + 1) : row));
}

export const isTooDear = (scene: GridScene, tile: Tile): boolean =>
  typeof tile === 'number' && tile > maxCostOn(sizeOf(scene));

/** The cells that a brush may change: it skips those outside the map, and never walls a marker in. */
export const paintable = (scene: GridScene, cells: readonly Point[], tile: Tile): Point[] =>
  isTooDear(scene, tile)
    ? []
    : cells.filter((cell) => isInside(scene, cell) && !(tile === 'wall' && markerAt(scene, cell)));

export const pricesWith = (scene: GridScene, cells: readonly Point[], tile: Tile): GridScene['prices'] =>
  repriced(scene.prices, sizeOf(scene), cells, symbolOf(tile) === PRICED ? Number(tile) : undefined);

export function paint(scene: GridScene, cells: Point[], tile: Tile): GridScene {
  const changed = paintable(scene, cells, tile).filter((cell) => tileAt(scene, cell) !== tile);
  if (changed.length === 0) return scene;
  const rows = changed.reduce((rows, cell) => withSymbol(rows, cell, symbolOf(tile)), scene.rows);
  return { ...scene, rows, prices: pricesWith(scene, changed, tile) };
}

/** Something on the board that can be picked up. */
export interface PlacedMarker {
  readonly kind: MarkerKind;
  readonly cell: Point;
}

const withGoals = (scene: GridScene, [goal = scene.goal, ...others]: readonly Point[]): GridScene => ({
  ...scene,
  goal,
  otherGoals: unlessEmpty(others),
});

/** A marker does not go onto a wall, or hide another. Moving one of the `landmarks` on show fixes them all. */
export function moveMarker(
  scene: GridScene,
  { kind, cell }: PlacedMarker,
  to: Point,
  landmarks: readonly Point[] = [],
): GridScene {
  const moved = (cells: readonly Point[]): Point[] => cells.map((each) => (isSame(each, cell) ? to : each));
  if (tileAt(scene, to) === 'wall' || markerAt(scene, to)) return scene;
  if (kind === 'start') return { ...scene, start: to };
  if (kind === 'goal') return withGoals(scene, moved(goalsOf(scene)));
  return landmarks.some((each) => isSame(each, to)) ? scene : { ...scene, landmarks: unlessEmpty(moved(landmarks)) };
}

/** Adds a goal, or removes the one that is there unless it is the last. */
export function toggleGoalAt(scene: GridScene, cell: Point): GridScene {
  const goals = goalsOf(scene);
  const others = goals.filter((goal) => !isSame(goal, cell));
  if (others.length < goals.length) return others.length > 0 ? withGoals(scene, others) : scene;
  const hasRoom = tileAt(scene, cell) !== 'wall' && !isSame(scene.start, cell) && goals.length < MAX_GOALS;
  return hasRoom ? withGoals(scene, [...goals, cell]) : scene;
}

/** Turns the tiles that match into floor, which looks like the floor around it. */
export function clear(scene: GridScene, symbols: RegExp): GridScene {
  const rows = scene.rows.map((row) => row.replace(symbols, '.'));
  if (rows.every((row, y) => row === scene.rows[y])) return scene;
  const { art, prices } = scene;
  return { ...scene, rows, prices: pricesFor(rows, prices), ...(art && { art: refloored(art, scene.rows, rows) }) };
}

/** The nearest cell inside the map that is no wall, and is not `taken`. */
export function nearestFree(scene: GridScene, cell: Point, taken?: Point): Point | undefined {
  const { width, height } = sizeOf(scene);
  const edge = { x: Math.min(cell.x, width - 1), y: Math.min(cell.y, height - 1) };
  for (let distance = 0; distance < width + height; distance++) {
    for (let dx = -distance; dx <= distance; dx++) {
      for (const sign of [-1, 1]) {
        const near = { x: edge.x + dx, y: edge.y + sign * (distance - Math.abs(dx)) };
        if (tileAt(scene, near) !== 'wall' && !isSame(near, taken)) return near;
      }
    }
  }
  return undefined;
}

/**
 * Keeps the top left of the drawing. The start or first goal, if cut off, goes to the nearest free cell inside.
 * It throws if a cell costs more than a map of that size allows.
 */
export function resize(scene: GridScene, { width, height }: Size): GridScene {
  const fitted = (rows: readonly string[], filling: string): string[] =>
    Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, filling));
  const cut = (rows: readonly string[]): readonly string[] => (rows.length > 0 ? fitted(rows, BLANK) : rows);
  const { art } = scene;
  const layers = art?.layers.map((layer) => ({ ...layer, rows: cut(layer.rows) })) ?? [];
  const rows = fitted(scene.rows, '.');
  const resized = {
    ...scene,
    rows,
    prices: scene.prices && checkPriceRows(scene.prices.slice(0, height), rows, { width, height }),
    ...(art && { art: { ...art, layers, depicts: cut(art.depicts) } }),
  };
  const inside = (cell: Point, other: Point): Point =>
    isInside(resized, cell) ? cell : (nearestFree(resized, cell, other) ?? { x: width - 1, y: height - 1 });
  const start = inside(scene.start, scene.goal);
  const goal = inside(scene.goal, start);
  const kept = (cells?: readonly Point[]): readonly Point[] | undefined =>
    cells && unlessEmpty(cells.filter((cell) => isInside(resized, cell)));
  return { ...resized, start, goal, otherGoals: kept(scene.otherGoals), landmarks: kept(scene.landmarks) };
}
