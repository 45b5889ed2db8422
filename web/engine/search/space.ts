import { listOf } from '../api/arguments';
import type { Options } from '../api/options';
import type { Place, Places } from '../api/places';
import { AnswerCheck, toEnd } from './answer-check';
import type { Question } from './search';
import { type Goal, Searchable } from './searchable';
import type { PathCheck } from './verdicts';

/** A space whose places are all known beforehand, so that anyone's answer can be checked on it. */
export abstract class Space<P extends Place> extends Searchable<P> {
  /** Whether a path from the start to a goal is a cheapest one. Of the options, only the rules of movement matter. */
  checkPath(start: P, goal: Goal<P>, path: readonly P[], options?: Partial<Options>): PathCheck<P> {
    const check = this.beginCheck(start, goal, path, options);
    try {
      return toEnd(check.path());
    } finally {
      check.cancel();
    }
  }

  /** @internal The caller cancels it. */
  beginCheck(
    start: P,
    goal: Goal<P>,
    answer: readonly P[],
    options?: Partial<Options>,
    printedCost?: number,
  ): AnswerCheck<P> {
    const numbers = Int32Array.from(listOf('path', answer, 0, Infinity).flatMap((place) => this.numbersOf(place)));
    const query = this.question(start, goal, options);
    return new AnswerCheck(this.searchers(), this.places, query, numbers, printedCost);
  }

  /** @internal */
  protected abstract readonly places: Places<P>;

  /** @internal Checks a place, and gives its node. */
  protected abstract nodeOf(name: string, place: unknown): number;

  /** @internal A place of an answer, as the engine takes it. That it does not exist is the answer's fault, and no error. */
  protected abstract numbersOf(place: unknown): number[];

  /** @internal */
  protected goalsOf(goal: unknown): number[] {
    if (!Array.isArray(goal)) return [this.nodeOf('goal', goal)];
    return [...new Set(Array.from(goal, (place) => this.nodeOf('goal', place)))];
  }

  /** @internal */
  protected question(start: unknown, goal: unknown, options: unknown): Question<P> {
    const { places } = this;
    return { start: this.nodeOf('start', start), goals: this.goalsOf(goal), options: this.optionsOf(options), places };
  }
}
