import type { Size } from '../../engine/api/arguments';
import { codeOf, rowsOf } from '../reading';

const [WALL, FLOOR] = [codeOf('wall'), codeOf('floor')];

/** `walls` has 1 for each wall, in reading order. */
export function rowsOfWalls(size: Size, walls: Uint8Array): string[] {
  const codes = walls.map((isWall) => (isWall ? WALL : FLOOR));
  return rowsOf(size, codes);
}
