import type { ProblemSearcher } from '#native/engine.js';
import { TRAITS } from '../api/algorithms';
import { checkFunction, checkObject, show } from '../api/arguments';
import { EngineError } from '../api/errors';
import { resolveOptions } from '../api/options';
import type { Question } from '../search/search';
import { Searchable } from '../search/searchable';
import { Searchers } from '../search/searchers';
import type { Native } from '../wasm/native';
import { type Callbacks, MetStates } from './met-states';

export interface ProblemData<State> {
  /** A cost is 1 unless given. */
  successors(state: State): Iterable<readonly [state: State, cost?: number | undefined]>;
  /** h. It is 0 unless given. */
  readonly estimate?: ((state: State) => number) | undefined;
  /** What is the same for equal states; `JSON.stringify` unless given. */
  readonly key?: ((state: State) => string | number | bigint) | undefined;
}

/** A state, or a test that the goals pass. */
export type ProblemGoal<State> = State | ((state: State) => boolean);

const withItems = (_: string, value: unknown): unknown =>
  value instanceof Set || value instanceof Map ? Array.from(value, defaultKey).sort() : value;

/** @internal JSON writes every Set and Map as `{}`, which would make different states the same. */
export function defaultKey(state: unknown): string {
  const json = JSON.stringify(state);
  return json?.includes('{}') ? JSON.stringify(state, withItems) : json;
}

/** @internal `others` name further functions that it may have. */
export function checkProblem(value: unknown, ...others: string[]): Record<string, unknown> {
  const problem = checkObject('problem', value);
  checkFunction('problem.successors', problem.successors);
  for (const name of ['estimate', 'key', ...others]) {
    if (problem[name] !== undefined) checkFunction(`problem.${name}`, problem[name]);
  }
  return problem;
}

/** @internal A function from another frame is no `instanceof Function`. */
export const isGoalTest = <State>(goal: ProblemGoal<State>): goal is (state: State) => boolean =>
  typeof goal === 'function';

/** A search over states that the caller's functions make. */
export class Problem<State> extends Searchable<State, ProblemGoal<State>> {
  readonly #functions: Omit<Callbacks<State>, 'isGoal'>;
  #searchers: Searchers<ProblemSearcher> | undefined;

  /** @internal */
  constructor(native: Native, data: ProblemData<State>) {
    super();
    checkProblem(data);
    // They may be methods of a class.
    const [estimate, key] = [data.estimate?.bind(data), data.key?.bind(data) ?? defaultKey];
    this.#functions = { successors: data.successors.bind(data), estimate, key };
    this.#searchers = new Searchers(native, () => new native.module.ProblemSearcher(estimate !== undefined));
  }

  dispose(): void {
    this.#searchers?.dispose();
    this.#searchers = undefined;
  }

  /** @internal */
  protected searchers(): Searchers<ProblemSearcher> {
    if (!this.#searchers) throw new EngineError((m) => m.statesDisposed());
    return this.#searchers;
  }

  /** @internal */
  protected question(start: State, goal: ProblemGoal<State>, given: unknown): Question<State> {
    if (goal === undefined) throw new EngineError((m) => m.wrongType('goal', 'a state or a function', show(goal)));
    const options = resolveOptions(given);
    const usesH = TRAITS[options.algorithm].quantities.includes('h') && options.heuristic !== 'zero';
    const estimate = usesH ? this.#functions.estimate : undefined;
    const states = new MetStates({ ...this.#functions, estimate, isGoal: this.#testOf(goal) }, start);
    return { start: 0, goals: this.anyGoal, options, places: states, states };
  }

  /** @internal */
  protected goalsOf(): readonly number[] {
    return this.anyGoal;
  }

  #testOf(goal: ProblemGoal<State>): Callbacks<State>['isGoal'] {
    if (isGoalTest(goal)) return (state) => goal(state);
    const wanted = this.#functions.key(goal);
    return (_, key) => key === wanted;
  }
}
