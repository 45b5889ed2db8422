import { ENUMS } from '#native/declared.js';
import type { GridSearcher, MemoryRota, Grid as NativeGrid } from '#native/engine.js';
import {
  checkCell,
  checkNumber,
  checkObject,
  checkOneOf,
  checkSeed,
  checkWhole,
  indexOf,
  listOf,
  MAX_LANDMARKS,
  MAX_SIDE,
  type Point,
  type Size,
} from '../api/arguments';
import { EngineError } from '../api/errors';
import { type Options, resolveOptions } from '../api/options';
import { cellsOf, type Places } from '../api/places';
import type { Tile } from '../api/roles';
import { formulaValueError, type Question } from '../search/search';
import type { Goal } from '../search/searchable';
import { Searchers } from '../search/searchers';
import { Space } from '../search/space';
import { type Survey, takeSurvey } from '../search/survey';
import { enums } from '../wasm/enums';
import { allocating } from '../wasm/memory';
import type { Native } from '../wasm/native';
import { type FlowField, flowFieldOf, type Reached, rangeOf } from './fields';
import { hasLayers, type Layers, layeredCellsOf, layersOf } from './layers';
import {
  COSTED_TILES,
  checkPrices,
  checkRow,
  checkTile,
  DEFAULT_COSTS,
  PRICED,
  resolveCosts,
  symbolOf,
  type TileCosts,
  tileOf,
} from './tiles';

export const GENERATORS = ENUMS.generator;
export type Generator = (typeof GENERATORS)[number];

export interface Markers {
  readonly start: Point;
  readonly goal: Point;
}

/** What `prepare` built. */
export interface Preparation {
  readonly landmarks: Point[];
  /** The memory that the tables take. */
  readonly bytes: number;
}

/** Tiles in WebAssembly memory. Every argument is checked here, since the C++ side only asserts. */
export class Grid extends Space<Point> implements Size {
  /** @internal */
  protected readonly places: Places<Point>;
  readonly #native: Native;
  readonly #size: Size;
  readonly #searchers: Searchers<GridSearcher>;
  #grid: NativeGrid | undefined;
  #rota: MemoryRota | undefined;
  #costs = DEFAULT_COSTS;

  /** @internal */
  constructor(native: Native, { width, height }: Size, fill?: (grid: NativeGrid) => void) {
    super();
    this.#native = native;
    this.#size = { width: checkWhole('width', width, 1, MAX_SIDE), height: checkWhole('height', height, 1, MAX_SIDE) };
    this.#grid = allocating(native, () => new native.module.Grid(width, height));
    this.places = cellsOf(this.#size);
    this.#searchers = new Searchers(native, () => {
      this.#rota ??= new native.module.MemoryRota();
      return new native.module.GridSearcher(this.#live(), this.#rota);
    });
    try {
      allocating(native, () => fill?.(this.#live()));
    } catch (error) {
      // There may be no memory for the costs.
      this.dispose();
      throw error;
    }
  }

  get width(): number {
    return this.#size.width;
  }

  get height(): number {
    return this.#size.height;
  }

  get costs(): TileCosts {
    return { ...this.#costs };
  }

  /** The most that a cell may cost: 1,000,000, or less on a grid of over 2,500 cells. */
  get maxCost(): number {
    return this.#live().maxCost();
  }

  get(cell: Point): Tile {
    const index = indexOf(this.#size, checkCell('cell', cell, this.#size));
    const symbol = String.fromCharCode(this.#live().tiles()[index] ?? 0);
    return symbol === PRICED ? (this.#live().prices()[index] ?? 0) : tileOf(symbol);
  }

  set(cell: Point, tile: Tile): void {
    const point = checkCell('cell', cell, this.#size);
    const index = indexOf(this.#size, point);
    checkTile(tile, point, this.#size);
    this.#edit((grid) =>
      typeof tile === 'number' ? grid.setPrice(index, tile) : grid.set(index, symbolOf(tile).charCodeAt(0)),
    );
  }

  /** The rows as a plain map writes them, without markers. Ground whose cost is no digit from 1 to 9 is `$`. */
  rows(): string[] {
    const { width, height } = this.#size;
    const tiles = new TextDecoder().decode(this.#live().tiles());
    return Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width));
  }

  /** For each cell of a row, its cost if it is a `$`. The list is empty for a row that has none. */
  rowCosts(y: number): (number | undefined)[] {
    const { width, height } = this.#size;
    const first = checkWhole('y', y, 0, height - 1) * width;
    const prices = this.#live()
      .prices()
      .subarray(first, first + width);
    return prices.some(Number.isFinite) ? Array.from(prices, (price) => (price < Infinity ? price : undefined)) : [];
  }

  /** Each `$` takes the cost at its own place in `costs`. Without them, it keeps the one that it has. */
  setRow(y: number, symbols: string, costs?: ArrayLike<number | undefined>): void {
    const { width, height } = this.#size;
    checkWhole('y', y, 0, height - 1);
    checkRow(symbols, y, width);
    const prices = checkPrices(symbols, costs ?? (symbols.includes(PRICED) ? this.rowCosts(y) : []), y, this.#size);
    this.#edit((grid) => grid.write(y * width, new TextEncoder().encode(symbols), prices));
  }

  setCosts(changes: Partial<TileCosts>): void {
    const costs = resolveCosts(changes, this.#costs);
    for (const tile of COSTED_TILES) this.#edit((grid) => grid.setCost(symbolOf(tile).charCodeAt(0), costs[tile]));
    this.#costs = costs;
  }

  survey(goal: Goal<Point>, options?: Partial<Options>): Survey {
    const survey = this.#ask(this.goalsOf(goal), options, (searcher) => searcher.survey());
    return takeSurvey(survey, () => {
      if (survey.badNode() >= 0) throw formulaValueError(this.places.at(survey.badNode()));
      return {};
    });
  }

  /** The cells that can be reached for at most `maxCost`, the cheapest first. It looks no further. */
  range(start: Point, maxCost: number, options?: Partial<Options>): Reached[] {
    const origins = [this.nodeOf('start', start)];
    const limit = checkNumber('maxCost', maxCost, 0, Infinity);
    return this.#ask(origins, options, (searcher) =>
      rangeOf(this.#size, searcher.spread(enums.heading.codes.forward, limit)),
    );
  }

  flowField(goal: Goal<Point>, options?: Partial<Options>): FlowField {
    return this.#ask(this.goalsOf(goal), options, (searcher) =>
      flowFieldOf(this.#size, searcher.spread(enums.heading.codes.backward, Infinity)),
    );
  }

  /** What the `layer` of a state means under `visitAll`, `breaks` and `turnCost`. */
  layers(goal: Goal<Point>, options?: Partial<Options>): Layers {
    return this.#ask(this.goalsOf(goal), options, (searcher) => layersOf(this.#native, searcher, this.#size));
  }

  /** Places the landmarks. With none, the engine chooses them. */
  setLandmarks(cells: readonly Point[]): void {
    const nodes = listOf('landmarks', cells, 0, MAX_LANDMARKS).map((cell) => this.nodeOf('landmark', cell));
    this.#edit((grid) => grid.chooseLandmarks(Int32Array.from(new Set(nodes))));
  }

  /** Where the landmarks are under these moves. It builds their tables if no search has. */
  landmarks(options?: Partial<Options>): Point[] {
    return this.#ask([], options, (searcher) => Array.from(searcher.landmarks(), this.places.at));
  }

  /** Builds the landmark tables now. Until the next edit, any search with these moves knows at once if there is no way. */
  prepare(options?: Partial<Options>): Preparation {
    const bytes = this.#ask([], options, (searcher) => searcher.prepare());
    return { landmarks: this.landmarks(options), bytes };
  }

  /** Fills in missing markers with free cells that are connected and far apart. */
  placeMarkers(given: Partial<Markers> = {}): Markers {
    const markers = checkObject('markers', given);
    const checked = (name: keyof Markers, cell = markers[name]): Point | undefined =>
      cell === undefined ? undefined : checkCell(name, cell, this.#size);
    const [start, goal] = [checked('start'), checked('goal')];
    return allocating(this.#native, () => this.#live().placeMarkers(start, goal));
  }

  /** Redraws the whole grid, the same way for the same seed. The markers are connected. */
  generate(generator: Generator, seed: number): Markers {
    const kind = enums.generator.codes[checkOneOf('generator', generator, GENERATORS)];
    checkSeed(seed);
    this.#searchers.cancelAll();
    return allocating(this.#native, () => this.#live().generate(kind, seed));
  }

  dispose(): void {
    this.#searchers.dispose();
    this.#grid?.delete();
    this.#rota?.delete();
    this.#grid = this.#rota = undefined;
  }

  /** @internal */
  protected override question(start: unknown, goal: unknown, options: unknown): Question<Point> {
    const question = super.question(start, goal, options);
    if (!hasLayers(question.options)) return question;
    const { count } = this.searchers().ask(question, (searcher) => layersOf(this.#native, searcher, this.#size));
    return { ...question, places: layeredCellsOf(this.#size, count) };
  }

  /** @internal */
  protected nodeOf(name: string, cell: unknown): number {
    return indexOf(this.#size, checkCell(name, cell, this.#size));
  }

  /** @internal */
  protected searchers(): Searchers<GridSearcher> {
    this.#live();
    return this.#searchers;
  }

  /** @internal */
  protected numbersOf(cell: unknown): number[] {
    const { x, y } = checkObject('A cell of path', cell);
    const near = (name: string, value: unknown): number =>
      Math.max(-1, Math.min(MAX_SIDE, checkWhole(name, value, -Infinity, Infinity)));
    return [near('x', x), near('y', y)];
  }

  #ask<T>(goals: readonly number[], given: unknown, question: (searcher: GridSearcher) => T): T {
    const options = resolveOptions(given);
    return this.searchers().ask({ goals, options }, question);
  }

  #live(): NativeGrid {
    if (!this.#grid) throw new EngineError((m) => m.disposed());
    return this.#grid;
  }

  /** An edit that changes nothing cancels nothing. */
  #edit(change: (grid: NativeGrid) => boolean): void {
    if (allocating(this.#native, () => change(this.#live()))) this.#searchers.cancelAll();
  }
}
