import { Graph } from './graph/graph';
import type { GraphData } from './graph/graph-data';
import { type ParsedGraph, parseGraph } from './graph/parse-graph';
import { Grid } from './grid/grid';
import { gridOfRows, type TileReader } from './grid/grid-rows';
import type { MapReading } from './grid/map-reading';
import { type ParsedMap, parseMap } from './grid/parse-map';
import { Problem, type ProblemData } from './states/problem';
import { Puzzle } from './states/puzzle';
import type { GraphTest, GridTest } from './testing/maps';
import type { TestRules } from './testing/rules';
import { Tests } from './testing/tests';
import { loadNative } from './wasm/native';

export { ALGORITHMS, type Algorithm, type Quantity, TRAITS, type Traits } from './api/algorithms';
export type { Point } from './api/arguments';
export { EngineError } from './api/errors';
export { DIRECTIONS, type Direction, NEIGHBOUR_ORDERS } from './api/neighbours';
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
  PUZZLE_HEURISTICS,
  REVISITS,
  type Refusal,
  type Revisit,
  STATE_LIMIT,
  TIES,
  type Ties,
} from './api/options';
export type { Place } from './api/places';
export { ROLES, type Role, type Tile } from './api/roles';
export type { Graph } from './graph/graph';
export type { Edge, GraphData, Position } from './graph/graph-data';
export { type GraphDescription, isGraphText, readGraphText, writeGraphText } from './graph/graph-text';
export type { ParsedGraph } from './graph/parse-graph';
export type { FlowField, Reached } from './grid/fields';
export { GENERATORS, type Generator, type Grid, type Markers, type Preparation } from './grid/grid';
export type { TileReader } from './grid/grid-rows';
export { hasLayers, type Layer, type Layers } from './grid/layers';
export { type Doubt, type MapFindings, MapTextError } from './grid/map-errors';
export type { FoundTable, LineRange, MapLayout, MapReading, TableKind } from './grid/map-reading';
export type { ParsedMap } from './grid/parse-map';
export type { TileCosts } from './grid/tiles';
export type { Search, SearchResult, Status } from './search/search';
export type { Goal, Searchable } from './search/searchable';
export type { Space } from './search/space';
export type { GraphSurvey, Survey } from './search/survey';
export type { Mistake, PathCheck } from './search/verdicts';
export type { Problem, ProblemData, ProblemGoal } from './states/problem';
export type { Puzzle, Solvability } from './states/puzzle';
export type { GraphTest, GridTest } from './testing/maps';
export type { TestRules } from './testing/rules';
export type { Tests, TestVerdict } from './testing/tests';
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
} from './trace/events';
export type { Trace } from './trace/trace';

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
  /** A sliding puzzle. A side is 2 to 4 tiles. */
  createPuzzle(width: number, height: number): Puzzle;
  /** A search over the states that your own functions make. */
  createProblem<State>(data: ProblemData<State>): Problem<State>;
  /** Maps on which to run someone's own A*, and the judge of what it finds. */
  createTests(rules?: Partial<TestRules> & { graph?: false }): Tests<GridTest>;
  createTests(rules: Partial<TestRules> & { graph: true }): Tests<GraphTest>;
  createTests(rules: Partial<TestRules>): Tests;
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
    createPuzzle: (width, height) => new Puzzle(native, width, height),
    createProblem: (data) => new Problem(native, data),
    createTests: <TestMap extends GridTest | GraphTest>(rules: unknown) => new Tests<TestMap>(native, rules),
    memoryBytes: () => native.module.memoryBytes(),
  }));
  return loading;
}
