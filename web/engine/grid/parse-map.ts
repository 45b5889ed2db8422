import type { ParsedMap as NativeParsedMap } from '#native/engine.js';
import { checkString, type Point } from '../api/arguments';
import { ROLES } from '../api/roles';
import { enums, unbound } from '../wasm/enums';
import { allocating, copyOf } from '../wasm/memory';
import type { Native } from '../wasm/native';
import { Grid } from './grid';
import { errorOf, lineCounter } from './map-faults';
import { COORDINATES, checkReading, type MapLayout, type MapReading } from './map-reading';
import { encodeMap } from './map-text';
import { SYMBOLS } from './tiles';

export interface ParsedMap {
  readonly grid: Grid;
  readonly start?: Point;
  readonly goal?: Point;
  /** A `matrix` is a grid of 0 and 1, or of booleans. The layout's reading says which is the wall. */
  readonly format: 'plain' | 'matrix' | 'movingai' | 'tile-list';
  readonly layout: MapLayout;
}

/** Each role's symbol in a plain map, in the order of ROLES. */
const ROLE_SYMBOLS = `${SYMBOLS}SG`;
const LONGEST_NAME = 240;

function encodeRoles(roles: MapReading['roles'] = {}): Uint8Array {
  const lines = Object.entries(roles)
    .filter(([symbol]) => !symbol.includes('\n'))
    .map(([symbol, role]) => ROLE_SYMBOLS.charAt(ROLES.indexOf(role)) + symbol);
  return new TextEncoder().encode(lines.join('\n'));
}

function layoutOf(parsed: NativeParsedMap, bytes: Uint8Array): MapLayout | undefined {
  // A symbol may be the byte order mark.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const roles = Array.from(decoder.decode(parsed.roles()), (code, index) => ({
    symbol: decoder.decode(parsed.symbol(index)),
    count: parsed.count(index),
    role: ROLES[ROLE_SYMBOLS.indexOf(code)] ?? unbound(code),
  }));
  if (roles.length === 0) return undefined;
  const lineAt = lineCounter(bytes);
  const tables = Array.from({ length: parsed.tableCount() }, (_, index) => {
    const { begin, width, height } = parsed.facts(index);
    const name = decoder.decode(parsed.name(index).subarray(0, LONGEST_NAME));
    return { name, line: lineAt(begin).line, width, height };
  });
  const table = parsed.chosen();
  const { kind, width, height, hasSizeLine, hasLabels } = parsed.facts(table);
  const [start, goal, coordinates] = [parsed.namedStart(), parsed.namedGoal(), COORDINATES[parsed.order()]];
  return {
    reading: {
      table,
      roles: Object.fromEntries(roles.map(({ symbol, role }) => [symbol, role])),
      ...(coordinates && { coordinates }),
    },
    tables,
    kind: enums.tableKind.name(kind),
    width,
    height,
    symbols: roles.map(({ symbol, count }) => ({ symbol, count })),
    cells: copyOf(parsed.cells()),
    named: { ...(start && { start }), ...(goal && { goal }) },
    hasSizeLine,
    hasLabels,
  };
}

/** @internal */
export function parseMap(native: Native, text: string, reading?: MapReading): ParsedMap {
  const bytes = encodeMap(checkString('The map', text));
  const { table = -1, roles, coordinates } = reading === undefined ? {} : checkReading(reading);
  const order = coordinates ? COORDINATES.indexOf(coordinates) : -1;
  return allocating(native, () => {
    const parsed = new native.module.ParsedMap(bytes, reading !== undefined, table, encodeRoles(roles), order);
    try {
      const layout = layoutOf(parsed, bytes);
      const error = errorOf(parsed.error(), bytes, layout);
      if (error || !layout) throw error;
      const [start, goal] = [parsed.start(), parsed.goal()];
      return {
        grid: new Grid(native, layout, (grid) => parsed.writeTo(grid)),
        format: enums.mapFormat.name(parsed.format()),
        layout,
        ...(start && { start }),
        ...(goal && { goal }),
      };
    } finally {
      parsed.delete();
    }
  });
}
