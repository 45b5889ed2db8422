import { checkOneOf, checkWhole, listOf, MAX_SIDE, show } from '../api/arguments';
import { EngineError } from '../api/errors';
import { TILES, type Tile } from '../api/roles';
import type { Native } from '../wasm/native';
import { Grid } from './grid';
import { SYMBOLS } from './tiles';

export type TileReader<Value> = (value: Value, x: number, y: number) => Tile;

const zeroOrOne: TileReader<unknown> = (value, x, y) =>
  (value === 0 || value === 1 ? value : checkOneOf(`rows[${y}][${x}]`, value, [0, 1])) ? 'wall' : 'floor';

function symbolsOf<Value>(row: ArrayLike<Value>, y: number, width: number, tileOf: TileReader<Value>): string {
  if (typeof row?.length !== 'number') throw new EngineError((m) => m.wrongType(`rows[${y}]`, 'an array', show(row)));
  if (row.length !== width) throw new EngineError((m) => m.ragged(y + 1, 1, row.length, width));
  return Array.from(row, (value, x) => {
    const tile = tileOf(value, x, y);
    return SYMBOLS[TILES.indexOf(tile)] ?? checkOneOf(`The tile at (${x}, ${y})`, tile, TILES);
  }).join('');
}

/** @internal All is checked before anything is allocated. */
export function gridOfRows<Value>(
  native: Native,
  given: readonly ArrayLike<Value>[],
  tileOf: TileReader<Value> = zeroOrOne,
): Grid {
  if (typeof tileOf !== 'function') throw new EngineError((m) => m.wrongType('tileOf', 'a function', show(tileOf)));
  const rows = listOf('rows', given, 1, MAX_SIDE) as ArrayLike<Value>[];
  const width = checkWhole('rows[0].length', rows[0]?.length, 1, MAX_SIDE);
  const lines = rows.map((row, y) => symbolsOf(row, y, width, tileOf));
  const grid = new Grid(native, { width, height: rows.length });
  for (const [y, line] of lines.entries()) grid.setRow(y, line);
  return grid;
}
