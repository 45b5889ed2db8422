// The tree of the entries that one round of a search makes.
import type { EventKind, Place, Trace, TraceEvent } from '../engine';
import { OPENING_KINDS } from '../engine/trace/events';
import { isSame } from '../scene/scene';
import type { SearchRun } from './run';
import { solutionOf } from './solution';

export const MOST_TREE_ENTRIES = 300;
/** Skips of a node that the search has met before. Where many ways lead to a place, they would bury the tree. */
const REPEATS: readonly EventKind[] = ['closed', 'no-better', 'seen', 'on-path'];

export type Repeat = 'duplicate' | 'late';

export interface Branch {
  readonly event: TraceEvent<Place>;
  /** Its place in the list, or -1. */
  readonly parent: number;
  /** Whether it went into the open list, or was turned away. */
  readonly isEntry: boolean;
  /**
   * Of another way to a node that the tree has. A duplicate is neither cheaper than those nor part of the path found.
   * A late one is cheaper, and was turned away all the same.
   */
  readonly repeat: Repeat | undefined;
}

export interface SearchTree {
  readonly branches: readonly Branch[];
  readonly isCut: boolean;
}

/** `first` is the index of the round's first event. */
export function searchTree(
  { kind: { hasFewRoutes }, result }: SearchRun,
  trace: Trace<Place>,
  first: number,
): SearchTree {
  const branches: Branch[] = [];
  const byEvent = new Map<number, number>();
  const cheapest = new Map<string, number>();
  const winners = new Set(solutionOf(trace, result?.states ?? result?.path ?? []).entries);
  for (let index = first; index < trace.length && trace.kindAt(index) !== 'round'; index++) {
    const kind = trace.kindAt(index);
    const isEntry = OPENING_KINDS.some((opening) => opening === kind);
    if (!isEntry && kind !== 'over-bound' && !REPEATS.includes(kind)) continue;
    const event = trace.event(index);
    const cause = trace.cause(event);
    // Nor is the step straight back to the parent worth a branch.
    if (REPEATS.includes(kind) && (!hasFewRoutes || isSame(cause?.parent, event.place))) continue;
    if (branches.length === MOST_TREE_ENTRIES) return { branches, isCut: true };
    const key = `${event.side} ${trace.nodeAt(index)}`;
    const parent = (cause && byEvent.get(trace.entry(cause).index)) ?? -1;
    const known = cheapest.get(key) ?? Infinity;
    const isRepeat = REPEATS.includes(kind) || (kind === 'add' && event.g >= known && !winners.has(index));
    const repeat = isRepeat ? (event.g < known ? 'late' : 'duplicate') : undefined;
    byEvent.set(index, branches.push({ event, parent, isEntry, repeat }) - 1);
    if (isEntry) cheapest.set(key, Math.min(known, event.g));
  }
  return { branches, isCut: false };
}
