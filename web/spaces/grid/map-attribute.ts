// The text of an element's `map`.
import { type Engine, EngineError, type MapLayout, MapTextError, type ParsedMap, type Role } from '../../engine';
import { pointOf, show } from '../../engine/api/arguments';
import { SYMBOLS, tileOf } from '../../engine/grid/tiles';

/** What each symbol means in a plain map or, among 0 and 1 alone, in a matrix. */
function plainRoles(layout: MapLayout): Record<string, Role> {
  const symbols = layout.symbols.map(({ symbol }) => symbol);
  const isMatrix = symbols.some((symbol) => /^0?$/.test(symbol)) && symbols.every((symbol) => /^[01SG]?$/.test(symbol));
  const roleOf = (symbol: string, index: number): Role => {
    if (symbol === 'S' || symbol === 'G') return symbol === 'S' ? 'start' : 'goal';
    if (isMatrix || symbol === '') return symbol === '1' ? 'wall' : 'floor';
    if (symbol.length === 1 && SYMBOLS.includes(symbol)) return tileOf(symbol);
    const { x, y } = pointOf(layout, layout.cells.indexOf(index));
    throw new EngineError((m) => m.unknownSymbol(y + 1, x + 1, show(symbol)));
  };
  return Object.fromEntries(symbols.map((symbol, index) => [symbol, roleOf(symbol, index)]));
}

/** A post's reader cannot be asked what its author meant, so in doubt the symbols have their plain meanings. */
export function parseWithoutAsking(engine: Engine, text: string): ParsedMap {
  try {
    return engine.parseMap(text);
  } catch (error) {
    if (!(error instanceof MapTextError && error.guess && error.layout)) throw error;
    return engine.parseMap(text, { ...error.guess, roles: plainRoles(error.layout) });
  }
}

/** Rows of floor in about the map's shape, to hold its place until the engine has loaded. */
export function outlineOf(text: string): string[] {
  const rows = text.split(/[/\n\]}]/).map((row) => row.replace(/[\s,;"'[{]/g, ''));
  const cells = rows.filter((row) => /^[.#~^\dSGD@T]+$/.test(row));
  return cells.length > 0 ? cells.map(() => '.'.repeat(cells[0]?.length ?? 1)) : ['.'];
}
