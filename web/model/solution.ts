// The path that a search returned, as entries of its trace.
import type { Place, Side, Trace, TraceEvent } from '../engine';

export interface Solution<P extends Place = Place> {
  /** From the path's end back to the start; with two sides, from where they met back to each end. */
  readonly entries: readonly TraceEvent<P>[];
  /** For each node on the path, its entry. A cell that the search did not reach by this path, as inside a jump, has none. */
  readonly steps: ReadonlyMap<number, TraceEvent<P> | undefined>;
}

const NONE: Solution<never> = { entries: [], steps: new Map() };
const solutions = new WeakMap<object, unknown>();

/** From an event, parent by parent, to where its search began. */
export function ancestryOf<P extends Place>(trace: Trace<P>, event: TraceEvent<P>): TraceEvent<P>[] {
  const events: TraceEvent<P>[] = [];
  for (let at: TraceEvent<P> | undefined = event; at; at = trace.cause(at)) events.push(at);
  return events;
}

/**
 * As many entries of a way as keep to a path, from their common origin. That is all of them, but for a path to the
 * nearest cell, which the engine may work out after the search.
 */
function along<P extends Place>(trace: Trace<P>, way: TraceEvent<P>[], nodes: number[]): TraceEvent<P>[] {
  let at = -1;
  const strays = way.findIndex(({ index }) => {
    at = trace.rules.expands === 'jumps' ? nodes.indexOf(trace.nodeAt(index), at + 1) : at + 1;
    return nodes[at] !== trace.nodeAt(index);
  });
  return strays < 0 ? way : way.slice(0, strays);
}

function entriesOf<P extends Place>(trace: Trace<P>, path: readonly P[], nodes: number[]): TraceEvent<P>[] {
  const meeting = trace.meeting();
  const end = (meeting ? meeting.place : path.at(-1)) as P;
  return [nodes, nodes.toReversed()].flatMap((fromOrigin, side) => {
    const last = trace.latest(end, side as Side, meeting?.index);
    const way = last ? ancestryOf(trace, last).map((event) => trace.entry(event)) : [];
    return along(trace, way.reverse(), fromOrigin).reverse();
  });
}

/** `path` is that of the trace's own search, or empty. */
export function solutionOf<P extends Place>(trace: Trace<P>, path: readonly P[]): Solution<P> {
  if (path.length === 0) return NONE;
  const known = solutions.get(trace) as Solution<P> | undefined;
  if (known) return known;
  const nodes = path.map((place) => trace.indexOf(place));
  const entries = entriesOf(trace, path, nodes);
  // Where the sides meet, the start's entry comes last, and so is kept.
  const byNode = new Map(entries.toReversed().map((entry) => [trace.nodeAt(entry.index), entry]));
  const solution = { entries, steps: new Map(nodes.map((node) => [node, byNode.get(node)])) };
  solutions.set(trace, solution);
  return solution;
}
