// How a text is read as a map, and what was found in it.
import type { ENUMS } from '#native/declared.js';
import {
  checkKeys,
  checkNumber,
  checkObject,
  checkOneOf,
  checkWhole,
  type Point,
  type Size,
  show,
} from '../api/arguments';
import { ROLES, type Role } from '../api/roles';
import { maxCostOn } from './tiles';

export const COORDINATES = ['row-column', 'x-y'] as const;
const NUMBERS = ['symbols', 'costs'] as const;
const NAMED_ROLES = ROLES.filter((role) => typeof role === 'string');

/** Plain JSON. What it leaves out is worked out from the text. */
export interface MapReading {
  /** An index into the layout's `tables`. */
  readonly table?: number;
  /** By symbol. Symbols that the table lacks are ignored. */
  readonly roles?: Readonly<Record<string, Role>>;
  /** How to read `start = (4, 6)`. */
  readonly coordinates?: (typeof COORDINATES)[number];
  /** With `costs`, each number that `roles` leaves out is what its cell costs. */
  readonly numbers?: (typeof NUMBERS)[number];
}

export type TableKind = (typeof ENUMS.tableKind)[number];

/** Counted from 1. */
export interface LineRange {
  readonly first: number;
  readonly last: number;
}

export type FoundTable = Size & { readonly name: string; readonly line: number };

/** All but `reading` and `tables` is of the table that was read. */
export interface MapLayout extends Size {
  /** It has `coordinates` only if the text gives a start or goal by numbers, and `numbers` only if given or `costs`. */
  readonly reading: MapReading & Required<Pick<MapReading, 'table' | 'roles'>>;
  /** Every table that may be the map. `name` is its variable or the title above it, if it has one. */
  readonly tables: readonly FoundTable[];
  readonly kind: TableKind;
  /** In the order that they appear. An empty field is `''`, and every line of thin walls is `'+'`. Among very many
   * numbers, the later ones share the symbol `'…'`, and each still has its own cost. */
  readonly symbols: readonly { readonly symbol: string; readonly count: number }[];
  /** Indices into `symbols`, in reading order. */
  readonly cells: Uint8Array;
  /** The cells that the text gives by numbers. A symbol with the same role comes first. */
  readonly named: { readonly start?: Point; readonly goal?: Point };
  readonly hasSizeLine: boolean;
  readonly hasLabels: boolean;
  /** Its rows and columns have the same names, as those of a graph's matrix do. */
  readonly namesNodes: boolean;
  /** The symbols whose roles a legend states. */
  readonly legend: readonly string[];
  /** If the text gives no start or goal, and a map of its kind is crossed from corner to corner. */
  readonly corners?: { readonly start: Point; readonly goal: Point };
  /** The lines of the table, and of the notes that counted. */
  readonly used: readonly LineRange[];
}

/** @internal Returns a copy, so that what was checked cannot change. */
export function checkReading(reading: unknown): MapReading {
  const given = checkObject('reading', reading);
  checkKeys(given, { table: 0, roles: 0, coordinates: 0, numbers: 0 });
  const { table, roles = {}, coordinates, numbers } = given;
  const checked = Object.entries(checkObject('roles', roles)).map(([symbol, role]) => [
    symbol,
    typeof role === 'number'
      ? checkNumber(`The cost of ${show(symbol)}`, role, 0, maxCostOn({ width: 1, height: 1 }))
      : checkOneOf(`The role of ${show(symbol)}`, role, NAMED_ROLES),
  ]);
  return {
    roles: Object.fromEntries(checked),
    ...(table !== undefined && { table: checkWhole('table', table, 0, 2 ** 31 - 1) }),
    ...(coordinates !== undefined && { coordinates: checkOneOf('coordinates', coordinates, COORDINATES) }),
    ...(numbers !== undefined && { numbers: checkOneOf('numbers', numbers, NUMBERS) }),
  };
}
