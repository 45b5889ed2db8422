import type { Size } from '../../engine/api/arguments';

const [WALL, FLOOR] = new TextEncoder().encode('#.');

/** Rows of wall and floor. `isWall` is given each cell's index in reading order. */
export function rowsOfWalls({ width, height }: Size, isWall: (index: number) => boolean): string[] {
  const decoder = new TextDecoder();
  const row = new Uint8Array(width);
  return Array.from({ length: height }, (_, y) =>
    decoder.decode(row.map((_, x) => (isWall(y * width + x) ? WALL : FLOOR) ?? 0)),
  );
}
