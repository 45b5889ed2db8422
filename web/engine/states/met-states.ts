import type { ProblemSearcher, Searcher } from '#native/engine.js';
import { checkNumber, show } from '../api/arguments';
import { EngineError } from '../api/errors';
import { type Located, locateState, NO_NODE, type Places } from '../api/places';
import type { StateMaker } from '../search/search';

/** Of a `Successor` in cpp/spaces/states/problem_space.hpp. */
const FIELDS = 4;

/** @internal A caller's functions, for one search. */
export interface Callbacks<State> {
  successors(state: State): Iterable<readonly [state: State, cost?: number | undefined]>;
  key(state: State): unknown;
  isGoal(state: State, key: unknown): boolean;
  readonly estimate: ((state: State) => number) | undefined;
}

/** @internal Of what `successors` returned. Its items are yet to be checked. */
export function checkSuccessors(result: unknown): Iterable<unknown> {
  if (typeof Object(result)[Symbol.iterator] === 'function') return result as Iterable<unknown>;
  throw new EngineError((m) => m.wrongType('The result of successors', 'an array', show(result)));
}

/** @internal */
export function checkSuccessor(pair: unknown): asserts pair is readonly [state: unknown, cost?: number | undefined] {
  if (!Array.isArray(pair) || pair.length < 1 || pair.length > 2)
    throw new EngineError((m) => m.wrongType('A successor', '[state, cost]', show(pair)));
}

/** @internal Two equal objects would count as two states, and the search would never end. */
export function checkKey(key: unknown): void {
  if (Object(key) === key || key === undefined)
    throw new EngineError((m) => m.wrongType('A key', 'a string or a number', show(key)));
}

/**
 * @internal The states that one search has met, by node. The caller's functions run between calls to the engine and
 * never inside one, so they may throw, or search something else.
 */
export class MetStates<State> implements Places<State>, StateMaker {
  readonly height = 1;
  readonly hasDirections = false;
  readonly #states: State[] = [];
  readonly #nodes = new Map<unknown, number>();
  /** The fields of the successors that are being gathered. */
  readonly #fields: number[] = [];
  #room: Float64Array = new Float64Array();

  constructor(
    private readonly callbacks: Callbacks<State>,
    start: State,
  ) {
    this.#gather(0, start, 0);
  }

  get width(): number {
    return this.#states.length;
  }

  readonly at = (node: number): State => this.#states[node] as State;

  locate(node: number): Located<State> {
    return locateState(this.at(node));
  }

  indexOf(state: State): number {
    return this.#nodes.get(this.callbacks.key(state)) ?? NO_NODE;
  }

  prepare(searcher: Searcher): void {
    this.#handOver(searcher as ProblemSearcher, 1);
  }

  advance(given: Searcher, expansions: number, isCancelled: () => boolean): number {
    const searcher = given as ProblemSearcher;
    let node = searcher.next();
    for (let left = expansions; left > 0; left--) {
      if (node === NO_NODE && !searcher.isRunning()) break;
      const count = node === NO_NODE ? 0 : this.#gatherSuccessors(node);
      if (isCancelled()) throw new EngineError((m) => m.searchEnded());
      this.#handOver(searcher, count);
      node = searcher.expand(count);
    }
    return searcher.advance(0);
  }

  #gatherSuccessors(node: number): number {
    let count = 0;
    for (const pair of checkSuccessors(this.callbacks.successors(this.at(node)))) {
      checkSuccessor(pair);
      const cost = pair[1] === undefined ? 1 : checkNumber('The cost of a successor', pair[1], 0, Infinity);
      if (cost < Infinity) this.#gather(count++, pair[0] as State, cost);
    }
    return count;
  }

  #gather(index: number, state: State, cost: number): void {
    const { key: keyOf, estimate, isGoal } = this.callbacks;
    const [fields, at, key] = [this.#fields, FIELDS * index, keyOf(state)];
    const known = this.#nodes.get(key);
    fields[at] = known ?? this.#states.length;
    fields[at + 1] = cost;
    fields[at + 2] = known === undefined && estimate ? checkNumber('An estimate', estimate(state), 0, Infinity) : 0;
    fields[at + 3] = known === undefined && isGoal(state, key) ? 1 : 0;
    if (known !== undefined) return;
    checkKey(key);
    this.#nodes.set(key, this.#states.length);
    this.#states.push(state);
  }

  #handOver(searcher: ProblemSearcher, count: number): void {
    // A view is emptied when the engine's memory grows.
    if (this.#room.length < FIELDS * count) this.#room = searcher.successors(count);
    for (let i = 0; i < FIELDS * count; i++) this.#room[i] = this.#fields[i] ?? 0;
  }
}
