import { indexOf, type Point, pointOf, type Size } from './arguments';

/** @internal `kNoNode` of the C++. */
export const NO_NODE = -1;

/** Where a node is: a grid's cell, or the name of a graph's node. */
export type Place = Point | string;

/** A place under its general name and, unless it is some other state, under its own: `cell` or `node`. */
export type Located<P> = P extends string
  ? { readonly place: P; readonly node: P; readonly cell?: undefined }
  : P extends Point
    ? { readonly place: P; readonly cell: P; readonly node?: undefined }
    : { readonly place: P };

/** @internal */
export const locateState = <P>(place: P): Located<P> =>
  (typeof place === 'string' ? { place, node: place } : { place }) as Located<P>;

/** @internal What a trace keeps of its space, which it outlives. A graph counts as one row, and states as one that grows. */
export interface Places<P> extends Size {
  /** How many nodes each cell has, if more than one. */
  readonly layers?: number;
  /** Whether its neighbours lie in directions. */
  readonly hasDirections: boolean;
  /** -1 for a name that the graph does not have, or a state that was not met. */
  indexOf(place: P): number;
  at(node: number): P;
  locate(node: number): Located<P>;
  withoutLayer?(place: P): P;
}

/** @internal */
export function cellsOf(size: Size): Places<Point> {
  return {
    ...size,
    hasDirections: true,
    indexOf: (cell) => indexOf(size, cell),
    at: (node) => pointOf(size, node),
    locate(node) {
      const cell = pointOf(size, node);
      return { place: cell, cell };
    },
  };
}

/** @internal */
export function namesOf(names: readonly string[], ids: ReadonlyMap<string, number>): Places<string> {
  const at = (node: number): string => names[node] ?? '';
  return {
    width: names.length,
    height: 1,
    hasDirections: false,
    indexOf: (name) => ids.get(name) ?? NO_NODE,
    at,
    locate: (node) => locateState(at(node)),
  };
}
