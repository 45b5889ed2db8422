import type { PuzzleSearcher } from '#native/engine.js';
import { checkSeed, checkString, checkWhole, listOf, type Size } from '../api/arguments';
import { EngineError } from '../api/errors';
import { type Heuristic, resolveOptions } from '../api/options';
import type { Question } from '../search/search';
import { Searchable } from '../search/searchable';
import { Searchers } from '../search/searchers';
import type { Native } from '../wasm/native';
import { checkTiles, PUZZLE_SIDES, packed, textOf, tilesOf, unpacked } from './boards';
import { MetBoards, type Notation } from './met-boards';

/** No state of the 15-puzzle is deeper. */
const DEEPEST = 80;

/** With an odd width a start is solvable if `inversions` is even, and with an even width if `inversions + rows` is. */
export interface Solvability {
  readonly isSolvable: boolean;
  /** The pairs of tiles that come in the other order than in the goal. */
  readonly inversions: number;
  /** How many rows the blank is from its own. */
  readonly rows: number;
}

/** What a puzzle in either notation has in the engine. */
interface Frame {
  readonly size: Size;
  searchers: Searchers<PuzzleSearcher> | undefined;
}

/** A sliding puzzle, with its states in some notation. */
export class SlidingTiles<P> extends Searchable<P> {
  readonly #frame: Frame;
  readonly #notation: Notation<P>;

  /** @internal */
  constructor(frame: Frame, notation: Notation<P>) {
    super();
    this.#frame = frame;
    this.#notation = notation;
  }

  get width(): number {
    return this.#frame.size.width;
  }

  get height(): number {
    return this.#frame.size.height;
  }

  dispose(): void {
    this.#frame.searchers?.dispose();
    this.#frame.searchers = undefined;
  }

  /** @internal */
  protected searchers(): Searchers<PuzzleSearcher> {
    if (!this.#frame.searchers) throw new EngineError((m) => m.statesDisposed());
    return this.#frame.searchers;
  }

  /** @internal */
  protected question(start: unknown, goal: unknown, options: unknown): Question<P> {
    const from = this.tilesIn('start', start);
    const [to = from] = this.#goalsIn(goal);
    const boards = new MetBoards(this.#frame.size, this.#notation, [from, to]);
    return { start: 0, goals: this.goalsOf(goal), options: resolveOptions(options), places: boards, states: boards };
  }

  /** @internal */
  protected goalsOf(goal: unknown): number[] {
    return this.#goalsIn(goal).map(() => 0);
  }

  /** @internal */
  protected tilesIn(name: string, state: unknown): number[] {
    return checkTiles(name, this.#notation.read(state as P), this.#frame.size);
  }

  #goalsIn(goal: unknown): number[][] {
    const isList = Array.isArray(goal) && typeof goal[0] !== 'number';
    return (isList ? listOf('goal', goal, 0, 1) : [goal]).map((state) => this.tilesIn('goal', state));
  }
}

/** A state is its tiles in reading order, with 0 for the blank. */
export class Puzzle extends SlidingTiles<readonly number[]> {
  /** @internal The same puzzle, with texts for states. */
  readonly named: Searchable<string>;

  /** @internal */
  constructor(native: Native, width: number, height: number) {
    const size = {
      width: checkWhole('width', width, ...PUZZLE_SIDES),
      height: checkWhole('height', height, ...PUZZLE_SIDES),
    };
    const frame = { size, searchers: new Searchers(native, () => new native.module.PuzzleSearcher(width, height)) };
    super(frame, { read: (tiles) => tiles, write: (tiles) => tiles });
    this.named = new SlidingTiles<string>(frame, {
      read: (text) => tilesOf(checkString('A state', text)),
      write: (tiles) => textOf(tiles, width),
    });
  }

  solvability(start: readonly number[], goal: readonly number[]): Solvability {
    return this.#ask(start, goal, undefined, (searcher) => searcher.solvability());
  }

  /** For each position, what its tile adds to h. */
  shares(state: readonly number[], goal: readonly number[], heuristic: Heuristic = 'auto'): number[] {
    return this.#ask(state, goal, { heuristic }, (searcher) => [...searcher.shares()]);
  }

  /** A state that is `depth` moves from the goal or, if none is found in a moment, the furthest that was. */
  shuffle(goal: readonly number[], depth: number, seed: number): number[] {
    checkWhole('depth', depth, 0, DEEPEST);
    checkSeed(seed);
    return this.#ask(goal, goal, undefined, (searcher) => {
      searcher.shuffle(depth, seed);
      const [low = 0, high = 0] = searcher.boards(0);
      return unpacked(low, high, this.width * this.height);
    });
  }

  #ask<T>(start: unknown, goal: unknown, options: unknown, question: (searcher: PuzzleSearcher) => T): T {
    const [from, to] = [packed(this.tilesIn('start', start)), packed(this.tilesIn('goal', goal))];
    const query = { goals: this.anyGoal, options: resolveOptions(options) };
    return this.searchers().ask(query, (searcher) => {
      searcher.setEnds(from, to);
      return question(searcher);
    });
  }
}
