import type { EventLog } from './event-log';
import type { Side, SortKey } from './events';
import type { Place, Places } from './places';

/** Negative if the first of two entries of one list is taken before the second. */
export type Precedence = (a: number, b: number) => number;

/** @internal Compares entries by the keys that the engine states. */
export function precedenceOf(order: readonly SortKey[], log: EventLog, places: Places<Place>): Precedence {
  const rank = (entry: number): number => places.rank(log.node(entry));
  const values: Record<SortKey, (entry: number) => number> = {
    f: (entry) => log.g(entry) + log.h(entry),
    g: (entry) => log.g(entry),
    h: (entry) => log.h(entry),
    depth: (entry) => log.depth(entry),
    straight: (entry) => places.offLine(log.node(entry)),
    'reading-order': rank,
    name: rank,
    oldest: (entry) => entry,
    newest: (entry) => -entry,
    'oldest-parent': (entry) => log.expansionsWithin(entry),
    'newest-parent': (entry) => -log.expansionsWithin(entry),
  };
  const keys = order.map((key) => values[key]);
  return (a, b) => {
    for (const value of keys) {
      const difference = value(a) - value(b);
      if (difference !== 0) return difference;
    }
    return 0;
  };
}

/** @internal Sorts entries, with two sides taking turns from `first`. */
export function inOrderOfTaking(entries: number[], compare: Precedence, first: Side, log: EventLog): number[] {
  entries.sort(compare);
  const leading = entries.filter((entry) => log.side(entry) === first);
  const following = entries.filter((entry) => log.side(entry) !== first);
  const paired = leading.flatMap((entry, turn) => [entry, ...following.slice(turn, turn + 1)]);
  return paired.concat(following.slice(leading.length));
}

/** @internal For each node, the one of its entries that is taken first. They are of one side, oldest first. */
export function firstByNode(entries: number[], compare: Precedence, log: EventLog): Map<number, number> {
  const firsts = new Map<number, number>();
  for (const entry of entries) {
    const node = log.node(entry);
    const rival = firsts.get(node);
    if (rival === undefined || compare(entry, rival) < 0) firsts.set(node, entry);
  }
  return firsts;
}
