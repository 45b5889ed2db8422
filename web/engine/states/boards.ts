// A sliding puzzle's state: as tiles, as text, and as the engine holds it.
import { listOf, type Size, show } from '../api/arguments';
import { EngineError } from '../api/errors';

export const PUZZLE_SIDES = [2, 4] as const;

const TILES_PER_HALF = 8;
const BITS = 4;

/** Of a text such as "8 6 7/2 5 4/3 0 1". */
export const tilesOf = (text: string): number[] => text.split(/[ /]/).map(Number);

export const textOf = (tiles: readonly number[], width: number): string =>
  tiles.map((tile, i) => (i === 0 ? '' : i % width ? ' ' : '/') + tile).join('');

/** The lowest tile that a board of so many lacks, or nothing if it has each once. */
export function missingTile(tiles: readonly unknown[]): number | undefined {
  return [...tiles.keys()].find((tile) => !tiles.includes(tile));
}

/** Returns a copy, so that what was checked cannot change. */
export function checkTiles(name: string, value: unknown, { width, height }: Size): number[] {
  const count = width * height;
  const tiles = listOf(name, value, count, count);
  const missing = missingTile(tiles);
  if (missing === undefined) return tiles as number[];
  const stray = tiles.find((tile, i) => tiles.indexOf(tile) < i || !(typeof tile === 'number' && tile in tiles));
  throw new EngineError((m) => m.badTiles(name, count - 1, missing, show(stray)));
}

/** @internal As the two halves of a `Board` in cpp/spaces/states/puzzle.hpp. */
export const packed = (tiles: readonly number[]): Int32Array =>
  Int32Array.from([0, TILES_PER_HALF], (first) =>
    tiles.slice(first, first + TILES_PER_HALF).reduce((half, tile, i) => half | (tile << (BITS * i)), 0),
  );

/** @internal */
export const unpacked = (low: number, high: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => ((i < TILES_PER_HALF ? low : high) >>> (BITS * (i % TILES_PER_HALF))) & 0xf);
