// The built-in tile set: pixel art of 16 × 16, as coats of paint.

import { endsOf } from '../scene';
import type { BuiltInFloor } from './art';

const SIDE = 16;

/** A colour, then rectangles of four hexadecimal digits each: left, top, right and bottom, both ends included. */
type Coats = string;

const FLOORS: Record<BuiltInFloor, readonly Coats[]> = {
  grass: [
    '7cb85a 00ff,68a54a 3435 5455 babb dadb,8fc96b c2d2 2c3c',
    '7cb85a 00ff,68a54a 9394 b3b4 4b4c,8fc96b 2232 cddd',
    '7cb85a 00ff,8fc96b 7686 c3d3',
    '7cb85a 00ff,68a54a 3344 babc,fdf6d8 a8c8 b7b9,f2c94c b8b8',
  ],
  stone: [
    'b3aa9a 00ff,c0b8a9 00e0 080e,9c9384 07f7 0fff f0f7 787f',
    'b0a797 00ff,c0b8a9 00e0,9c9384 07f7 0fff f0f7 787f 3242 4353',
  ],
};
const WALL =
  '7d8494 00ff,939bab 0060 80e0 0424 44a4 0868 88e8 0c2c 4cac,636a7a 03f3 07f7 0bfb 0fff 7072 f0f2 3436 b4b6 787a f8fa 3c3e bcbe';
const FEATURES: Record<string, Coats> = {
  '#': WALL,
  '~': '4a9bd8 00ff,7cc0ee 2353 6272 9bcb daea,3f8bc8 a5d5 2c5c',
  D: '4a4f5c 00ff,5b3719 21df,a5692f 32cf,83501f 626f 929f,3d424d 35c5 3ccc,f2c94c a8b9',
  '^': '4b3f3a 11ee,2e2623 22dd,aab2c0 3567 95c7 3b6d 9bcd,f1f4f9 4355 a3b5 495b a9bb',
};
const MUD = 'c2a36b 00ff,ab8c56 2343 b5c5 6b8b dddd,d3b783 8292 2c3c';
/** Clockwise from up: what a tile gets at each side where it ends, so that its neighbours join it. */
const EDGES: Record<string, readonly Coats[]> = {
  '#': ['b4bccb 01f1,343946 00f0', '343946 f0ff', '525867 0aff,414654 0dfd 4a4c cacc 8e8f,343946 0fff', '343946 000f'],
  '~': ['e6d7a3 00f0,bfe3f7 11e1', 'e6d7a3 f0ff,bfe3f7 e1ee', 'e6d7a3 0fff,bfe3f7 1eee', 'e6d7a3 000f,bfe3f7 111e'],
};

const painted = new Map<string, OffscreenCanvas>();

function paint(coats: readonly (Coats | undefined)[]): OffscreenCanvas {
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (const coat of coats.join().split(',')) {
    const [colour, ...rectangles] = coat.split(' ');
    context.fillStyle = `#${colour}`;
    for (const digits of rectangles) {
      const [left = 0, top = 0, right = 0, bottom = 0] = Array.from(digits, (digit) => Number.parseInt(digit, 16));
      context.fillRect(left, top, right - left + 1, bottom - top + 1);
    }
  }
  return canvas;
}

/** `isBare` asks for the floor, whatever the cell is. */
export function builtInTile(
  ground: BuiltInFloor,
  rows: readonly string[],
  x: number,
  y: number,
  isBare = false,
): OffscreenCanvas {
  const symbol = (!isBare && rows[y]?.[x]) || '.';
  const floors = FLOORS[ground];
  // Scattered, yet the same each time.
  const variant = (Math.imul(x * 31 + y * y * 17 + x * y, 0x9e3779b1) >>> 20) % floors.length;
  const ends = endsOf(rows, { x, y }, symbol);
  const key = symbol === '.' ? ground + variant : ground + symbol + ends;
  let tile = painted.get(key);
  if (!tile) {
    const edges = EDGES[symbol]?.filter((_, side) => ends[side]) ?? [];
    tile = paint(symbol === '.' ? [floors[variant]] : [floors[0], FEATURES[symbol] ?? MUD, ...edges]);
    painted.set(key, tile);
  }
  return tile;
}
