import {
  checkKeys,
  checkObject,
  checkOneOf,
  checkString,
  checkWhole,
  type Point,
  type Size,
  show,
} from '../api/arguments';
import { EngineError } from '../api/errors';
import { TILES, type Tile } from '../api/roles';

/** Each tile's symbol in a plain map, in the order of TILES. */
export const SYMBOLS = '.#D~^123456789';

/** The symbol of ground whose cost no digit tells. */
export const PRICED = '$';

export const symbolOf = (tile: Tile): string => SYMBOLS[(TILES as readonly Tile[]).indexOf(tile)] ?? PRICED;
export const tileOf = (symbol: string): Tile => TILES[SYMBOLS.indexOf(symbol)] ?? 'wall';

/** The most that a cell may cost, so that no path's cost can overflow. It is `Grid.maxCost`, without a grid. */
export const maxCostOn = ({ width, height }: Size): number => Math.min(1e6, Math.floor(2.5e9 / (width * height)));

function checkCost(cost: unknown, { x, y }: Point, size: Size): number {
  const max = maxCostOn(size);
  if (typeof cost === 'number' && cost >= 0 && cost <= max) return cost;
  throw new EngineError((m) => m.badCost(x, y, max, size.width, size.height, show(cost)));
}

const NAMES = TILES.filter((tile) => typeof tile === 'string');

export function checkTile(tile: unknown, cell: Point, size: Size): Tile {
  if (typeof tile === 'number') return checkCost(tile, cell, size);
  return NAMES.find((name) => name === tile) ?? checkOneOf(`The tile at (${cell.x}, ${cell.y})`, tile, NAMES);
}

/** Checks the cost of each `$` in a row. `costs` has a place for every cell. */
export function checkPrices(row: string, costs: ArrayLike<unknown>, y: number, size: Size): Float64Array {
  const prices = new Float64Array(row.includes(PRICED) ? row.length : 0);
  for (let x = row.indexOf(PRICED); x >= 0; x = row.indexOf(PRICED, x + 1)) {
    const cost = costs[x];
    if (cost === undefined) throw new EngineError((m) => m.noCost(x, y));
    prices[x] = checkCost(cost, { x, y }, size);
  }
  return prices;
}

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
  const column = row.search(/[^.#D~^1-9$]/);
  if (column >= 0) throw new EngineError((m) => m.unknownSymbol(y + 1, column + 1, show(row[column])));
  if (row.length !== width) throw new EngineError((m) => m.ragged(y + 1, 1, row.length, width));
  return row;
}
