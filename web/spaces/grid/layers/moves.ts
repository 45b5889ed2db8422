// What a move did besides change the cell, read from the layers at its two ends.

import type { Layers, Point } from '../../../engine';
import type { Turn } from '../../../engine/grid/layers';

export interface Move {
  readonly from: Point;
  readonly to: Point;
  readonly turn?: Turn | undefined;
  readonly breaksWall: boolean;
  /** The index of a goal that it came to for the first time. */
  readonly goal: number | undefined;
}

export function moveBetween(layers: Layers, from: Point, to: Point): Move {
  const [before, after] = [layers.at(from.layer ?? 0), layers.at(to.layer ?? 0)];
  return {
    from,
    to,
    turn: layers.turnBetween(before, after),
    breaksWall: after.broken > before.broken,
    goal: after.visited.find((goal) => !before.visited.includes(goal)),
  };
}

export interface Journey {
  /** The moves that change layer. */
  readonly moves: readonly Move[];
  /** The goals' indices, in the order in which it comes to them. */
  readonly order: readonly number[];
}

const journeys = new WeakMap<readonly Point[], Journey>();

export function journeyOf(layers: Layers, path: readonly Point[]): Journey {
  const known = journeys.get(path);
  if (known) return known;
  const moves = path.flatMap((to, i) => {
    const from = path[i - 1];
    return from && from.layer !== to.layer ? [moveBetween(layers, from, to)] : [];
  });
  const atStart = path[0] ? layers.at(path[0].layer ?? 0).visited : [];
  const journey = { moves, order: [...atStart, ...moves.flatMap(({ goal }) => goal ?? [])] };
  journeys.set(path, journey);
  return journey;
}

/** The parts of a path that lie in one layer, each with the move that enters it. */
export function stretchesIn(path: readonly Point[], layer: number): Point[][] {
  const stretches: Point[][] = [];
  for (const [i, state] of path.entries()) {
    if (state.layer !== layer) continue;
    const before = path[i - 1];
    if (before?.layer !== layer) stretches.push(before ? [before] : []);
    stretches.at(-1)?.push(state);
  }
  return stretches;
}
