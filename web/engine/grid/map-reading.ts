// How a text is read as a map, and what was found in it.
import { checkKeys, checkObject, checkOneOf, checkWhole, type Point, type Size, show } from '../api/arguments';
import { ROLES, type Role } from '../api/roles';

export const COORDINATES = ['row-column', 'x-y'] as const;

/** Plain JSON. What it leaves out is worked out from the text. */
export interface MapReading {
  /** An index into the layout's `tables`. */
  readonly table?: number;
  /** By symbol. Symbols that the table lacks are ignored. */
  readonly roles?: Readonly<Record<string, Role>>;
  /** How to read `start = (4, 6)`. */
  readonly coordinates?: (typeof COORDINATES)[number];
}

export type TableKind = 'characters' | 'fields' | 'markdown' | 'thin-walls' | 'array' | 'movingai' | 'tile-list';

/** All but `reading` and `tables` is of the table that was read. */
export interface MapLayout extends Size {
  /** It has `coordinates` only if the text gives a start or goal by numbers. */
  readonly reading: MapReading & Required<Pick<MapReading, 'table' | 'roles'>>;
  /** Every table that may be the map. `name` is its variable or the title above it, if it has one. */
  readonly tables: readonly (Size & { readonly name: string; readonly line: number })[];
  readonly kind: TableKind;
  /** In the order that they appear. An empty field is `''`, and every line of thin walls is `'+'`. */
  readonly symbols: readonly { readonly symbol: string; readonly count: number }[];
  /** Indices into `symbols`, in reading order. */
  readonly cells: Uint8Array;
  /** The cells that the text gives by numbers. A symbol with the same role comes first. */
  readonly named: { readonly start?: Point; readonly goal?: Point };
  readonly hasSizeLine: boolean;
  readonly hasLabels: boolean;
}

/** @internal Returns a copy, so that what was checked cannot change. */
export function checkReading(reading: unknown): MapReading {
  const given = checkObject('reading', reading);
  checkKeys(given, { table: 0, roles: 0, coordinates: 0 });
  const { table, roles = {}, coordinates } = given;
  const checked = Object.entries(checkObject('roles', roles)).map(([symbol, role]) => [
    symbol,
    checkOneOf(`The role of ${show(symbol)}`, role, ROLES),
  ]);
  return {
    roles: Object.fromEntries(checked),
    ...(table !== undefined && { table: checkWhole('table', table, 0, 2 ** 31 - 1) }),
    ...(coordinates !== undefined && { coordinates: checkOneOf('coordinates', coordinates, COORDINATES) }),
  };
}
