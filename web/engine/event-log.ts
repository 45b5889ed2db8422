import { type Changes, NO_EVENT } from './changes';
import { Column } from './column';
import { enums, unbound } from './enums';
import { EngineError } from './errors';
import { EventIndex, opens } from './event-index';
import type { DecidedBy, EventKind, Side, StopReason, Then } from './events';
import type { Native, NativeSearcher } from './native';
import { countBelow, lastBelow } from './sorted';
import type { Words } from './words';

/** About 1 GB. Only a formula that reopens cells again and again gets this far. */
const MAX_EVENTS = 64_000_000;
/** So that no look-up waits long, and a long trace does not hold each h twice. */
const MOST_UNINDEXED = 1_000_000;

/** A trace as it is stored: events by index and nodes by number, in typed arrays. Costs are in the engine's units. */
export class EventLog {
  largestG = 0;
  readonly #codes = enums.eventKind.codes;
  readonly #read: Words;
  readonly #index: EventIndex;
  #stopReason: StopReason | undefined;

  // For each event.
  readonly #words: Column;
  readonly #g: Column;
  /** The h of those that are yet to be indexed, if they have one. */
  readonly #estimates: Column;

  // Where a node can have several entries at once, it does not say which one an event means. So the engine's general
  // search links its events, and these are empty for the others.
  /** For each event: the entry of a take or a drop, the edge of a step on a graph, or else -1. */
  readonly #links: Column;
  /** For each choice, the runner-up's entry. */
  readonly #runnersUp: Column;

  /** For each event with a bend, its index and then the node. */
  readonly #bends: Column;

  // For each expansion.
  readonly #takes: Column;
  /** A word of the runner-up and what decided. It ends where the engine's detail does. */
  readonly #choices: Column;

  constructor(native: Native, nodeCount: number) {
    this.#read = native.words;
    const chunkBits = nodeCount > 4096 ? 14 : 10;
    this.#index = new EventIndex(this, native.words, nodeCount, chunkBits);
    this.#words = new Column(Int32Array, chunkBits);
    this.#g = new Column(Float64Array, chunkBits);
    this.#estimates = new Column(Float64Array, chunkBits);
    this.#links = new Column(Int32Array, chunkBits);
    this.#runnersUp = new Column(Int32Array, chunkBits - 2);
    this.#bends = new Column(Int32Array, chunkBits - 2);
    this.#takes = new Column(Int32Array, chunkBits - 2);
    this.#choices = new Column(Int32Array, chunkBits - 2);
  }

  get length(): number {
    return this.#words.length;
  }

  get expansions(): number {
    return this.#takes.length;
  }

  get stopReason(): StopReason {
    return this.#stopReason ?? unbound('whether the search has stopped');
  }

  get isLinked(): boolean {
    return this.#links.length > 0;
  }

  /** It is brought up to date when it is first needed. */
  get index(): EventIndex {
    if (this.#index.length < this.length) {
      this.#index.catchUp(this.#words, this.#estimates);
      this.#estimates.clear();
    }
    return this.#index;
  }

  /** Copies the events that the engine has recorded since it was last drained. */
  append(searcher: NativeSearcher): void {
    const words = searcher.traceWords();
    if (this.length + words.length > MAX_EVENTS) throw new EngineError((m) => m.traceTooLong());
    this.#words.append(words);
    this.#g.append(searcher.traceG());
    this.#estimates.append(searcher.traceH());
    this.#takes.append(searcher.traceTakes());
    this.#choices.append(searcher.traceChoices());
    this.#bends.append(searcher.traceBends());
    this.#links.append(searcher.traceLinks());
    this.#runnersUp.append(searcher.traceRunnersUp());
    this.largestG = searcher.largestG();
    if (this.length - this.#index.length > MOST_UNINDEXED) void this.index;
    if (words.length > 0 && this.kind(this.length - 1) === 'stop') {
      this.#stopReason = enums.stopReason.name(searcher.stopReason());
    }
  }

  node(index: number): number {
    return this.#read.node(this.#words.get(index));
  }

  kind(index: number): EventKind {
    return enums.eventKind.name(this.#read.code(this.#words.get(index)));
  }

  side(index: number): Side {
    return this.#read.side(this.#words.get(index));
  }

  g(index: number): number {
    return this.#g.get(index);
  }

  /** 0 for a node that the event's side never reached. */
  h(index: number): number {
    return this.index.sides[this.side(index)]?.h?.[this.node(index)] ?? 0;
  }

  bend(index: number): number | undefined {
    const place = 2 * countBelow(index, this.#bends.length / 2, (bend) => this.#bends.get(2 * bend));
    return place < this.#bends.length && this.#bends.get(place) === index ? this.#bends.get(place + 1) : undefined;
  }

  /** What follows a take. */
  sequel(index: number): Then {
    return enums.sequel.name(this.#read.sequel(this.#words.get(index)));
  }

  /** `runnerUp` is an entry, unless the take was alone. */
  choice(take: number): { decidedBy: DecidedBy; runnerUp: number } | undefined {
    const expansion = this.expansionsWithin(take);
    if (expansion >= this.#choices.length) return undefined;
    const word = this.#choices.get(expansion);
    return {
      decidedBy: enums.decidedBy.name(this.#read.code(word)),
      runnerUp: this.isLinked
        ? this.#runnersUp.get(expansion)
        : this.latest(this.#read.node(word), this.side(take), take),
    };
  }

  /** The edge of a step on a graph; otherwise negative. */
  edge(step: number): number {
    return this.isLinked ? this.#links.get(step) : -1;
  }

  /** The entry that a take or a drop removed. Any other event stands for itself. */
  entry(index: number): number {
    const kind = this.#read.code(this.#words.get(index));
    if (kind !== this.#codes.take && kind !== this.#codes.drop) return index;
    return this.isLinked ? this.#links.get(index) : this.latest(this.node(index), this.side(index), index);
  }

  /** The event that took, beat or dropped an entry, if it is within the first `count`. */
  end(entry: number, count: number): number {
    const end = this.isLinked
      ? this.index.ends.get(entry) - 1
      : (this.changes(this.side(entry))?.after(entry) ?? NO_EVENT);
    return end < count ? end : NO_EVENT;
  }

  /** Known only for the general search, which is the one that may sort by it. */
  depth(entry: number): number {
    return this.index.depths.get(entry);
  }

  /** The last `round` event within the first `count`. */
  round(count: number): number {
    return lastBelow(count, this.index.rounds) ?? NO_EVENT;
  }

  /** The take in whose expansion an event happened. An origin has none, even that of a later round. */
  takeBefore(index: number): number {
    const expansions = this.expansionsWithin(index);
    const take = expansions > 0 ? this.takeIndex(expansions - 1) : NO_EVENT;
    return take > this.round(index) ? take : NO_EVENT;
  }

  /** The take of the node that a step came from. At any angle, that may be one expanded long before. */
  parentTake(step: number, isAnyAngle: boolean): number {
    const origin = isAnyAngle ? this.bend(step) : undefined;
    return origin === undefined ? this.takeBefore(step) : this.latest(origin, 0, step);
  }

  takeIndex(expansion: number): number {
    return this.#takes.get(expansion);
  }

  expansionsWithin(count: number): number {
    return countBelow(count, this.expansions, (expansion) => this.#takes.get(expansion));
  }

  changes(side: Side): Changes | undefined {
    return this.index.sides[side]?.changes;
  }

  /** A node's last change within the first `count` events, unless a round has begun since. */
  latest(node: number, side: Side, count: number): number {
    const latest = this.changes(side)?.latest(node, count) ?? NO_EVENT;
    return latest > this.round(count) ? latest : NO_EVENT;
  }

  /** A node's last take within the first `count` events, in any round. */
  lastTake(node: number, side: Side, count: number): number {
    const changes = this.changes(side);
    let take = NO_EVENT;
    if (!changes) return take;
    for (let index = changes.first(node); index !== NO_EVENT && index < count; index = changes.after(index)) {
      if (this.#read.code(this.#words.get(index)) === this.#codes.take) take = index;
    }
    return take;
  }

  label(node: number, side: Side, count: number): number {
    const latest = this.latest(node, side, count);
    return latest === NO_EVENT ? latest : this.entry(latest);
  }

  /** The entries that are open after `count` events, oldest first. */
  open(count: number): number[] {
    const entries: number[] = [];
    this.index.blocks.forEachCandidate(Math.min(count, this.length), (index) => {
      const isEntry = opens(this.#read.code(this.#words.get(index)));
      if (isEntry && this.end(index, count) === NO_EVENT) entries.push(index);
    });
    return entries;
  }
}
