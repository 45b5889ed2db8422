import { Graph } from './graph';
import type { GraphData } from './graph-data';
import { Grid } from './grid';
import { gridOfRows, type TileReader } from './grid-rows';
import type { MapReading } from './map-reading';
import { loadNative } from './native';
import { type ParsedGraph, parseGraph } from './parse-graph';
import { type ParsedMap, parseMap } from './parse-map';

export { ALGORITHMS, type Algorithm, type Quantity, TRAITS, type Traits } from './algorithms';
export type { Point } from './checks';
export { EngineError } from './errors';
export type {
  CellNumbers,
  DecidedBy,
  EventKind,
  Fate,
  HeuristicRule,
  RoundEvent,
  Rules,
  Side,
  SortKey,
  StopEvent,
  StopReason,
  TakeEvent,
  Then,
  TraceEvent,
} from './events';
export type { FlowField, Reached } from './fields';
export type { PathCheck } from './findings';
export type { Graph } from './graph';
export type { Edge, GraphData } from './graph-data';
export { type GraphDescription, isGraphText, readGraphText, writeGraphText } from './graph-text';
export { GENERATORS, type Generator, type Grid, type Markers, type Preparation } from './grid';
export type { TileReader } from './grid-rows';
export { type Doubt, MapTextError } from './map-errors';
export { type MapLayout, type MapReading, ROLES, type Role, type TableKind } from './map-reading';
export { DIRECTIONS, type Direction, NEIGHBOUR_ORDERS } from './neighbours';
export {
  type CornerRule,
  DEFAULT_OPTIONS,
  GOAL_TESTS,
  type GoalTest,
  type Guarantee,
  type Heuristic,
  isRefusal,
  OPTIONS,
  type Options,
  REVISITS,
  type Refusal,
  type Revisit,
  TIES,
  type Ties,
} from './options';
export type { ParsedGraph } from './parse-graph';
export type { ParsedMap } from './parse-map';
export type { Place } from './places';
export type { Search, SearchResult, Status } from './search';
export type { Goal, Space } from './space';
export type { GraphSurvey, Survey } from './survey';
export type { Tile, TileCosts } from './tiles';
export type { Trace } from './trace';

export interface Engine {
  /** All floor. A side is 1 to 4096 cells. */
  createGrid(width: number, height: number): Grid;
  /** From rows of values. Without `tileOf`, 0 is floor and 1 a wall. */
  createGrid<Value>(rows: readonly ArrayLike<Value>[], tileOf?: TileReader<Value>): Grid;
  /** Finds the map in a text. Without a `reading`, an ambiguous text throws a `MapTextError` with a `guess`. */
  parseMap(text: string, reading?: MapReading): ParsedMap;
  createGraph(data: GraphData): Graph;
  /** Reads text such as `S -- A 2; A -> G 3; h(A) = 3; start S; goal G`. */
  parseGraph(text: string): ParsedGraph;
  /** The size of the WebAssembly memory, which grows as needed and is reused after `dispose`. */
  memoryBytes(): number;
}

let loading: Promise<Engine> | undefined;

/** Every call gives the same engine. */
export function loadEngine(): Promise<Engine> {
  loading ??= loadNative().then((native) => ({
    createGrid(first: unknown, second: unknown) {
      if (Array.isArray(first)) return gridOfRows(native, first, second as TileReader<unknown>);
      return new Grid(native, { width: first as number, height: second as number });
    },
    parseMap: (text, reading) => parseMap(native, text, reading),
    createGraph: (data) => new Graph(native, data),
    parseGraph: (text) => parseGraph(native, text),
    memoryBytes: () => native.module.memoryBytes(),
  }));
  return loading;
}
