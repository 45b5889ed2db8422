import type { Searcher } from '#native/engine.js';
import { ALGORITHMS } from '../api/algorithms';
import { compileFormula } from '../api/formula';
import { DIRECTIONS, type Direction, directionsOf, reorderingOf } from '../api/neighbours';
import type { Options } from '../api/options';
import { NO_NODE } from '../api/places';
import { enums, unbound } from '../wasm/enums';
import { allocating, recover } from '../wasm/memory';
import type { Native } from '../wasm/native';

/** What is asked of a space, in nodes. */
export interface Query {
  readonly start: number;
  readonly goals: readonly number[];
  readonly options: Options;
}

/** A C++ searcher, and the values of the options that it was last given. */
export interface Loan<S extends Searcher = Searcher> {
  readonly searcher: S;
  values: readonly unknown[];
}

function configure(searcher: Searcher, options: Options): void {
  const directions: readonly Direction[] = directionsOf(options.neighbours) ?? DIRECTIONS;
  searcher.configure(ALGORITHMS.indexOf(options.algorithm), {
    ...options,
    cornerCutting: enums.cornerCutting.codes[options.cornerCutting],
    heuristic: enums.heuristicKind.codes[options.heuristic],
    ties: enums.ties.codes[options.ties],
    neighbours: enums.neighbours.codes[reorderingOf(options.neighbours)],
    // An octal digit for each.
    directions: directions.reduce((order, word, place) => order | (DIRECTIONS.indexOf(word) << (3 * place)), 0),
    revisit: enums.revisit.codes[options.revisit],
    facing: DIRECTIONS.indexOf(options.facing as Direction),
    goalTest: enums.goalTest.codes[options.goalTest],
  });
  if (!options.formula) return;
  for (const { op, number } of compileFormula(options.formula)) {
    if (!searcher.appendToFormula(enums.op.codes[op], number)) unbound(options.formula);
  }
}

function setGoals(searcher: Searcher, goals: readonly number[]): void {
  searcher.setGoal(goals[0] ?? NO_NODE);
  for (let i = 1; i < goals.length; i++) searcher.addGoal(goals[i] ?? NO_NODE);
}

/** Resolved options always have the same keys in the same order. */
function haveValues(options: Options, values: readonly unknown[]): boolean {
  let index = 0;
  for (const name in options) if (options[name as keyof Options] !== values[index++]) return false;
  return true;
}

/** Lends one space's searchers. It keeps the last one back, so that the next search reuses its memory. */
export class Searchers<S extends Searcher = Searcher> {
  /** The work that reads the space between slices, and so must end if that changes. */
  readonly running = new Set<{ cancel(): void }>();
  #spare: Loan<S> | undefined;

  constructor(
    readonly native: Native,
    private readonly create: () => S,
  ) {}

  borrow({ options, goals }: Omit<Query, 'start'>): Loan<S> {
    return allocating(this.native, () => {
      this.#spare ??= { searcher: this.create(), values: [] };
      const loan = this.#spare;
      // Handing options over takes a third as long as a short search.
      if (!haveValues(options, loan.values)) {
        configure(loan.searcher, options);
        loan.values = Object.values(options);
      }
      setGoals(loan.searcher, goals);
      this.#spare = undefined;
      return loan;
    });
  }

  giveBack(loan: Loan<S>): void {
    this.#spare?.searcher.delete();
    this.#spare = loan;
  }

  /** For a searcher that threw: it may be half set up, and its memory is better free. */
  discard({ searcher }: Loan<S>): void {
    recover(this.native);
    searcher.delete();
  }

  ask<T>(query: Omit<Query, 'start'>, question: (searcher: S) => T): T {
    const loan = this.borrow(query);
    try {
      const answer = question(loan.searcher);
      this.giveBack(loan);
      return answer;
    } catch (error) {
      this.discard(loan);
      throw error;
    }
  }

  cancelAll(): void {
    for (const work of this.running) work.cancel();
  }

  dispose(): void {
    this.cancelAll();
    this.#spare?.searcher.delete();
    this.#spare = undefined;
  }
}
