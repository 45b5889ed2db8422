// What a cell can be, and what a symbol in a map's text can stand for.

export const TILES = ['floor', 'wall', 'door', 'water', 'trap', 1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export type Tile = (typeof TILES)[number];

/** A start or goal stands on floor. */
export type Role = Tile | 'start' | 'goal';
export const ROLES: readonly Role[] = [...TILES, 'start', 'goal'];
