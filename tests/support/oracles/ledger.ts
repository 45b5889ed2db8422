// What every view should show, worked out by replaying a trace's events one at a time. It uses none of the trace's
// look-ups, and orders entries as the rules say, not as the product does.

const OPENING = ['add', 'improve', 'reopen', 'lift'];

export const keyOf = (place) => (typeof place === 'string' ? place : `${place.x},${place.y}`);

export class Ledger {
  /** The open entries of both sides, oldest first. Each is its event, with the entry that it came `from`. */
  open = [];
  /** The entries taken in this round, each with its `turn`. */
  taken = [];
  #turns = 0;
  #count = 0;

  constructor(trace) {
    this.trace = trace;
  }

  /** Of a node's entries on one side, the first to be taken. They differ only in g, depth and age. */
  best(place, side) {
    const values = ({ g, depth, index, turnOfParent }) => ({
      f: g,
      g,
      depth,
      oldest: index,
      newest: -index,
      'oldest-parent': turnOfParent,
      'newest-parent': -turnOfParent,
    });
    const compare = (a, b) => this.trace.rules.order.map((key) => values(a)[key] - values(b)[key]).find(Boolean) ?? 0;
    return this.#of(this.open, place, side).sort(compare)[0];
  }

  /** The entry that gives a node its numbers on one side. */
  shown(place, side) {
    return this.best(place, side) ?? this.#of(this.taken, place, side).at(-1);
  }

  advanceTo(count) {
    for (; this.#count < count; this.#count++) this.#apply(this.trace.event(this.#count));
  }

  #of(entries, place, side) {
    return entries.filter((entry) => entry.side === side && keyOf(entry.place) === keyOf(place));
  }

  #remove(entry) {
    this.open = this.open.filter((other) => other !== entry);
    return entry;
  }

  #apply(event) {
    const { kind, place, side, g } = event;
    if (kind === 'round') [this.open, this.taken] = [[], []];
    if (kind === 'take' || kind === 'drop') {
      // A beam keeps the entries that come first, so it drops from among the last.
      const entry = this.#remove(kind === 'take' ? this.best(place, side) : this.#dropped(event));
      if (entry.g !== g) throw new Error(`Event ${event.index} removed another entry than the rules say.`);
      if (kind === 'take') this.taken.push(Object.assign(entry, { turn: ++this.#turns }));
    }
    if (!OPENING.includes(kind)) return;
    if (kind !== 'add') this.#remove(this.best(place, side));
    const from = event.parent === undefined ? undefined : this.#of(this.taken, event.parent, side).at(-1);
    this.open.push({ ...event, from, depth: from ? from.depth + 1 : 0, turnOfParent: this.#turns });
  }

  /** A node's drops come in order, so this one is as far from its last entry as there are drops of it to come. */
  #dropped({ index, place, side }) {
    let later = 0;
    for (let next = index + 1; this.trace.kindAt(next) === 'drop'; next++) {
      if (this.trace.nodeAt(next) === this.trace.nodeAt(index)) later++;
    }
    const entries = this.#of(this.open, place, side);
    return (this.trace.rules.order.includes('newest') ? entries.reverse() : entries).at(-1 - later);
  }
}
