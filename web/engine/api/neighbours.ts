import { checkOneOf } from './arguments';

/** Clockwise, as the engine numbers them. */
export const DIRECTIONS = ['up', 'up-right', 'right', 'down-right', 'down', 'down-left', 'left', 'up-left'] as const;
/** The values of `neighbours` that are not lists of directions. */
export const NEIGHBOUR_ORDERS = ['default', 'reverse', 'name'] as const;

export type Direction = (typeof DIRECTIONS)[number];

const isOrder = (value: string): boolean => NEIGHBOUR_ORDERS.some((order) => order === value);

/** The value with single spaces between its words, and no direction twice. */
export function checkNeighbours(value: string): string {
  const words = value.trim().split(/[\s,]+/);
  const choices = words.length === 1 ? [...NEIGHBOUR_ORDERS, ...DIRECTIONS] : DIRECTIONS;
  return [...new Set(words.map((word) => checkOneOf('neighbours', word, choices)))].join(' ');
}

/** All eight, if a checked value names any: those that it leaves out follow clockwise. */
export function directionsOf(value: string): Direction[] | undefined {
  return isOrder(value) ? undefined : [...new Set([...(value.split(' ') as Direction[]), ...DIRECTIONS])];
}

/** What a checked value does to the order in which a space lists its steps. */
export const reorderingOf = (value: string) => (value === 'reverse' || value === 'name' ? value : 'listed');
