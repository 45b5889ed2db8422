import { type Guarantee, type Options, resolveOptions } from '../api/options';
import type { Trace } from '../trace/trace';
import { enums } from '../wasm/enums';
import { NativeSearch, type Question, type Search, type SearchResult } from './search';
import type { Searchers } from './searchers';

/** One goal, or a list: the search ends at the first that it comes to, and with none floods all that it can reach. */
export type Goal<P> = P | readonly P[];

/** What every kind of space shares: the ways to search it. */
export abstract class Searchable<P, G = Goal<P>> {
  findPath(start: P, goal: G, options?: Partial<Options>): SearchResult<P> {
    return finish(this.beginSearch(start, goal, options));
  }

  /** As findPath, with a record of all that the search did. */
  tracePath(start: P, goal: G, options?: Partial<Options>): SearchResult<P> & { trace: Trace<P> } {
    const search = this.beginTrace(start, goal, options);
    return { ...finish(search), trace: search.trace };
  }

  /** Changing or disposing of the space cancels the search. */
  beginSearch(start: P, goal: G, options?: Partial<Options>): Search<P> {
    const question = this.question(start, goal, options);
    return new NativeSearch(this.searchers(), question, false);
  }

  beginTrace(start: P, goal: G, options?: Partial<Options>): Search<P> & { readonly trace: Trace<P> } {
    const question = this.question(start, goal, options);
    return new NativeSearch(this.searchers(), question, true) as Search<P> & { trace: Trace<P> };
  }

  /** With its goal given, a graph's h is held against the truth. */
  guarantee(options?: Partial<Options>, goal?: G): Guarantee {
    const query = { goals: goal === undefined ? this.anyGoal : this.goalsOf(goal), options: this.optionsOf(options) };
    return enums.guarantee.name(this.searchers().ask(query, (searcher) => searcher.guarantee()));
  }

  /** Frees the memory. Doing so twice is harmless. */
  abstract dispose(): void;

  /** @internal The goals for a guarantee that is asked of none. Only their number matters, unless there is a table of h. */
  protected readonly anyGoal: readonly number[] = [0];

  /** @internal Checks the options, and fills in the rest. */
  protected optionsOf(given: unknown): Options {
    return resolveOptions(given);
  }

  /** @internal Throws once the space is disposed. Read the arguments first, since that can run the caller's code. */
  protected abstract searchers(): Searchers;

  /** @internal Checks the arguments of a search. */
  protected abstract question(start: unknown, goal: unknown, options: unknown): Question<P>;

  /** @internal */
  protected abstract goalsOf(goal: unknown): readonly number[];
}

function finish<P>(search: Search<P>): SearchResult<P> {
  for (;;) {
    const result = search.advance();
    if (result) return result;
  }
}
