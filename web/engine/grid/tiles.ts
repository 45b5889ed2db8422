import { checkKeys, checkObject, checkOneOf, checkString, checkWhole, show } from '../api/arguments';
import { EngineError } from '../api/errors';
import { TILES, type Tile } from '../api/roles';

/** Each tile's symbol in a plain map, in the order of TILES. */
export const SYMBOLS = '.#D~^123456789';

export const symbolOf = (tile: Tile): string => SYMBOLS.charAt(TILES.indexOf(checkOneOf('tile', tile, TILES)));
export const tileOf = (symbol: string): Tile => TILES[SYMBOLS.indexOf(symbol)] ?? 'wall';

/** The costs that can be changed, each from 1 to 99. */
export interface TileCosts {
  readonly door: number;
  readonly water: number;
  readonly trap: number;
}

export const DEFAULT_COSTS: TileCosts = { door: 2, water: 4, trap: 8 };
export const COSTED_TILES = ['door', 'water', 'trap'] as const;

export function resolveCosts(given: unknown, base: TileCosts = DEFAULT_COSTS): TileCosts {
  const changes = checkObject('costs', given);
  checkKeys(changes, base);
  const cost = (tile: keyof TileCosts): number => {
    const change = changes[tile];
    return change === undefined ? base[tile] : checkWhole(`${tile} cost`, change, 1, 99);
  };
  return { door: cost('door'), water: cost('water'), trap: cost('trap') };
}

/** Checks one row of tile symbols. Its place is reported as in a plain map, counted from 1. */
export function checkRow(symbols: unknown, y: number, width: number): string {
  const row = checkString('row', symbols);
  const column = row.search(/[^.#D~^1-9]/);
  if (column >= 0) throw new EngineError((m) => m.unknownSymbol(y + 1, column + 1, show(row[column])));
  if (row.length !== width) throw new EngineError((m) => m.ragged(y + 1, 1, row.length, width));
  return row;
}
