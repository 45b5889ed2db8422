import { Grid } from './grid';
import { loadNative } from './native';
import { type ParsedMap, parseMap } from './parse-map';

export type { Point } from './checks';
export { GENERATORS, type Generator, type Grid, type Markers, type Survey } from './grid';
export {
  ALGORITHMS,
  type Algorithm,
  type CornerRule,
  DEFAULT_OPTIONS,
  type Guarantee,
  type Heuristic,
  type Options,
} from './options';
export type { ParsedMap } from './parse-map';
export type { Search, SearchResult, Status } from './search';
export type { Tile, TileCosts } from './tiles';
export type { EventKind, Side, Trace, TraceEvent } from './trace';

export interface Engine {
  /** All floor. A side is 1 to 4096 cells. */
  createGrid(width: number, height: number): Grid;
  /** Reads a plain map, a 0/1 matrix, a Moving AI map or a tile list. */
  parseMap(text: string): ParsedMap;
  /** The size of the WebAssembly memory, which grows as needed and is reused after `dispose`. */
  memoryBytes(): number;
}

let loading: Promise<Engine> | undefined;

/** Every call gives the same engine. */
export function loadEngine(): Promise<Engine> {
  loading ??= loadNative().then((module) => ({
    createGrid: (width, height) => new Grid(module, width, height),
    parseMap: (text) => parseMap(module, text),
    memoryBytes: () => module.memoryBytes(),
  }));
  return loading;
}
