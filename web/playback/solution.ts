// The path that a search returned, as the indices of its entries in the trace.
import type { Place, Side, Trace } from '../engine';

export interface Solution {
  /** From the path's end back to the start; with two sides, from where they met back to each end. */
  readonly entries: readonly number[];
  /** For each node on the path, its entry. One that the search did not reach by this path, as in a jump, has none. */
  readonly steps: ReadonlyMap<number, number | undefined>;
}

const NONE: Solution = { entries: [], steps: new Map() };
const solutions = new WeakMap<object, Solution>();

/**
 * As many entries of a way as keep to a path, from their common origin. That is all of them, but for a path to the
 * nearest cell, which the engine may work out after the search.
 */
function along<P extends Place>(trace: Trace<P>, way: number[], nodes: number[]): number[] {
  let at = -1;
  const strays = way.findIndex((entry) => {
    at = trace.rules.expands === 'jumps' ? nodes.indexOf(trace.nodeAt(entry), at + 1) : at + 1;
    return nodes[at] !== trace.nodeAt(entry);
  });
  return strays < 0 ? way : way.slice(0, strays);
}

/** `path` is that of the trace's own search, or empty. */
export function solutionOf<P extends Place>(trace: Trace<P>, path: readonly P[]): Solution {
  const known = path.length === 0 ? NONE : solutions.get(trace);
  if (known) return known;
  const nodes = path.map((place) => trace.indexOf(place));
  const meeting = trace.meeting();
  const end = (meeting ? meeting.place : path.at(-1)) as P;
  const entries = [nodes, nodes.toReversed()].flatMap((fromOrigin, side) => {
    const last = trace.latest(end, side as Side, meeting?.index);
    return last ? along(trace, trace.wayTo(last), fromOrigin).reverse() : [];
  });
  const steps = new Map<number, number | undefined>();
  for (const node of nodes) steps.set(node, undefined);
  // Where the sides meet, the start's entry is set last, and so is kept.
  for (const entry of entries.toReversed()) steps.set(trace.nodeAt(entry), entry);
  const solution = { entries, steps };
  solutions.set(trace, solution);
  return solution;
}
