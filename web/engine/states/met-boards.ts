import type { PuzzleSearcher, Searcher } from '#native/engine.js';
import type { Size } from '../api/arguments';
import { type Located, locateState, NO_NODE, type Places } from '../api/places';
import type { StateMaker } from '../search/search';
import { Column } from '../trace/column';
import { packed, unpacked } from './boards';

const CHUNK_BITS = 14;

/** @internal How a puzzle's caller writes a state. */
export interface Notation<P> {
  read(state: P): readonly number[];
  write(tiles: number[]): P;
}

/** @internal The boards that one search has met, by node. They are copied out of the engine, since a trace outlives it. */
export class MetBoards<P> implements Places<P>, StateMaker {
  readonly height = 1;
  readonly hasDirections = true;
  readonly #halves = new Column(Int32Array, CHUNK_BITS);
  /** Of those that were handed out, which are nearly all that are ever asked for. */
  readonly #nodes = new Map<string, number>();

  constructor(
    private readonly size: Size,
    private readonly notation: Notation<P>,
    private readonly ends: readonly [start: readonly number[], goal: readonly number[]],
  ) {}

  get width(): number {
    return this.#halves.length / 2;
  }

  prepare(searcher: Searcher): void {
    (searcher as PuzzleSearcher).setEnds(packed(this.ends[0]), packed(this.ends[1]));
    this.#copy(searcher);
  }

  advance(searcher: Searcher, expansions: number): number {
    const status = searcher.advance(expansions);
    this.#copy(searcher);
    return status;
  }

  readonly at = (node: number): P => {
    const [low, high] = [this.#halves.get(2 * node), this.#halves.get(2 * node + 1)];
    this.#nodes.set(`${low} ${high}`, node);
    return this.notation.write(unpacked(low, high, this.size.width * this.size.height));
  };

  locate(node: number): Located<P> {
    return locateState(this.at(node));
  }

  indexOf(state: P): number {
    const [low, high] = packed(this.notation.read(state));
    const known = this.#nodes.get(`${low} ${high}`);
    if (known !== undefined) return known;
    const halves = this.#halves;
    for (let at = 0; at < halves.length; at += 2)
      if (halves.get(at) === low && halves.get(at + 1) === high) return at / 2;
    return NO_NODE;
  }

  #copy(searcher: Searcher): void {
    this.#halves.append((searcher as PuzzleSearcher).boards(this.width));
  }
}
