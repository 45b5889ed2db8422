import { EngineError } from './errors';

export const MAX_SIDE = 4096;
/** A trace has 24 bits for a node. */
export const MAX_NODES = 2 ** 24;
export const MAX_LANDMARKS = 16;
/** Of a graph's edge, or of its h. */
export const MAX_COST = 1e12;
export const MAX_BYTES = 64 * 1024 * 1024;

/** A cell: x is the column, y the row, (0, 0) is top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
  /** In the search of a grid whose states are more than their cells. */
  readonly layer?: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const indexOf = ({ width }: Size, { x, y }: Point): number => y * width + x;
export function pointOf({ width }: Size, index: number): Point {
  const y = (index / width) | 0;
  return { x: index - y * width, y };
}

/** A value as a message quotes it: short, and without running any of its code. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 24 ? `${value.slice(0, 24)}…` : value);
  if (Array.isArray(value)) return '[…]';
  return Object(value) === value ? '{…}' : String(value);
}

export function checkOneOf<const T>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new EngineError((m) => m.notOneOf(name, choices.join(', '), show(value)));
}

const BOOLEANS = [false, true];

export const checkBoolean = (name: string, value: unknown): boolean => checkOneOf(name, value, BOOLEANS);

export function checkNumber(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw new EngineError((m) => m.notInRange(name, min, max, show(value)));
}

export function checkWhole(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new EngineError((m) => m.notWholeInRange(name, min, max, show(value)));
}

export const checkSeed = (seed: unknown): number => checkWhole('seed', seed, 0, 2 ** 32 - 1);

export function checkString(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new EngineError((m) => m.wrongType(name, 'a string', show(value)));
}

export function checkObject(name: string, value: unknown): Record<string, unknown> {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new EngineError((m) => m.wrongType(name, 'an object', show(value)));
}

export function checkArray(name: string, value: unknown): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw new EngineError((m) => m.wrongType(name, 'an array', show(value)));
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') throw new EngineError((m) => m.wrongType(name, 'a function', show(value)));
}

/** Returns a copy, so that what was checked cannot change. */
export function checkCell(name: string, cell: unknown, { width, height }: Size): Point {
  const { x, y } = checkObject(name, cell);
  const point = { x: x as number, y: y as number };
  if (!Number.isInteger(x)) checkWhole(`${name}.x`, x, 0, width - 1);
  if (!Number.isInteger(y)) checkWhole(`${name}.y`, y, 0, height - 1);
  if (point.x >= 0 && point.y >= 0 && point.x < width && point.y < height) return point;
  throw new EngineError((m) => m.outsideGrid(name, point.x, point.y, width, height));
}

export function checkKeys(given: object, known: object): void {
  for (const key in given) {
    if (!Object.hasOwn(known, key))
      throw new EngineError((m) => m.unknownOption(show(key), Object.keys(known).join(', ')));
  }
}

export function listOf(field: string, value: unknown, min: number, max: number): unknown[] {
  const list = checkArray(field, value);
  checkWhole(`${field}.length`, list.length, min, max);
  return Array.from(list);
}
