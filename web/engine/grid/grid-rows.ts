import { checkFunction, checkOneOf, checkWhole, listOf, MAX_SIDE, type Size, show } from '../api/arguments';
import { EngineError } from '../api/errors';
import type { Tile } from '../api/roles';
import type { Native } from '../wasm/native';
import { Grid } from './grid';
import { checkTile, PRICED, symbolOf } from './tiles';

export type TileReader<Value> = (value: Value, x: number, y: number) => Tile;

const zeroOrOne: TileReader<unknown> = (value, x, y) =>
  (value === 0 || value === 1 ? value : checkOneOf(`rows[${y}][${x}]`, value, [0, 1])) ? 'wall' : 'floor';

function tilesOf<Value>(row: ArrayLike<Value>, y: number, size: Size, tileOf: TileReader<Value>): Tile[] {
  const { width } = size;
  if (typeof row?.length !== 'number') throw new EngineError((m) => m.wrongType(`rows[${y}]`, 'an array', show(row)));
  if (row.length !== width) throw new EngineError((m) => m.ragged(y + 1, 1, row.length, width));
  return Array.from(row, (value, x) => checkTile(tileOf(value, x, y), { x, y }, size));
}

/** @internal All is checked before anything is allocated. */
export function gridOfRows<Value>(
  native: Native,
  given: readonly ArrayLike<Value>[],
  tileOf: TileReader<Value> = zeroOrOne,
): Grid {
  checkFunction('tileOf', tileOf);
  const rows = listOf('rows', given, 1, MAX_SIDE) as ArrayLike<Value>[];
  const width = checkWhole('rows[0].length', rows[0]?.length, 1, MAX_SIDE);
  const size = { width, height: rows.length };
  const lines = rows.map((row, y) => {
    const tiles = tilesOf(row, y, size, tileOf);
    const symbols = tiles.map(symbolOf).join('');
    const costs = Float64Array.from(symbols.includes(PRICED) ? tiles : [], Number);
    return { symbols: new TextEncoder().encode(symbols), costs };
  });
  return new Grid(native, size, (grid) => {
    for (const [y, { symbols, costs }] of lines.entries()) grid.write(y * width, symbols, costs);
  });
}
