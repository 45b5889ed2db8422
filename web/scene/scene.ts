import type { Engine } from '../engine';
import {
  checkCell,
  checkNumber,
  checkObject,
  checkString,
  checkWhole,
  listOf,
  MAX_LANDMARKS,
  MAX_SIDE,
  type Point,
  type Size,
} from '../engine/api/arguments';
import { DEFAULT_OPTIONS, type Options, resolveOptions } from '../engine/api/options';
import type { Place } from '../engine/api/places';
import type { Grid, Markers } from '../engine/grid/grid';
import { checkRow, DEFAULT_COSTS, resolveCosts, type Tile, type TileCosts, tileOf } from '../engine/grid/tiles';
import { checkGraphMap, type GraphMap } from '../spaces/graph/data';
import { type Art, checkArt } from '../spaces/grid/art/art';

export const MAX_TITLE_LENGTH = 200;
export const MAX_GOALS = 32;
export const MAX_RANGE = 99;

interface Settings {
  readonly title: string;
  readonly options: Options;
  /** The second board's options, when two are compared. */
  readonly compare?: Options | undefined;
  /** @internal The goal is hidden and not searched for. Only an element's attribute says so; nothing stores it. */
  readonly floods?: boolean | undefined;
}

/** A grid's scene without its settings. */
export interface TileMap extends Markers {
  /** A string of tile symbols for each row. An edit shares the rows that it leaves alone. */
  readonly rows: readonly string[];
}

/** What a game adds to a map. Each is absent where there is none. */
export interface Extras {
  /** The search ends at the nearest of `goal` and these. */
  readonly otherGoals?: readonly Point[] | undefined;
  /** Those that were placed by hand. Otherwise the engine chooses. */
  readonly landmarks?: readonly Point[] | undefined;
  /** The cells within this cost of the start are shown. */
  readonly range?: number | undefined;
}

export const EXTRAS = ['otherGoals', 'landmarks', 'range'] as const;

export interface GridScene extends Settings, TileMap, Extras {
  readonly costs: TileCosts;
  readonly art?: Art | undefined;
  readonly graph?: undefined;
}

export interface GraphScene extends Settings, GraphMap, Partial<Record<keyof Extras, undefined>> {
  readonly rows?: undefined;
  readonly costs?: undefined;
  readonly art?: undefined;
}

/** All that links, files, attributes, undo and lessons hold. It is never changed, only replaced. */
export type Scene = GridScene | GraphScene;
export type SceneOf<P extends Place> = P extends string ? GraphScene : GridScene;

export const DEFAULT_SETTINGS: Pick<GridScene, 'costs' | 'options' | 'compare'> = {
  costs: DEFAULT_COSTS,
  options: DEFAULT_OPTIONS,
};

export const tileMapOf = ({ rows, start, goal }: TileMap): TileMap => ({ rows, start, goal });

export type Marker = keyof Markers;
export const MARKERS = ['start', 'goal'] as const;

export const sizeOf = ({ rows }: Pick<TileMap, 'rows'>): Size => ({ width: rows[0]?.length ?? 0, height: rows.length });
/** Of cells, or of nodes. */
export const placeCount = (scene: Scene): number =>
  scene.graph ? scene.graph.nodes.length : sizeOf(scene).width * scene.rows.length;
export const isSame = (a: Place | undefined, b: Place | undefined): boolean =>
  a === b || (typeof a === 'object' && typeof b === 'object' && a.x === b.x && a.y === b.y);
export const isInside = (scene: TileMap, { x, y }: Point): boolean => scene.rows[y]?.[x] !== undefined;
export const hasPlace = (scene: Scene, place: Place): boolean =>
  typeof place === 'string'
    ? !!scene.graph?.nodes.some(({ name }) => name === place)
    : !!scene.rows?.[place.y]?.[place.x];
/** Outside the map all is wall. */
export const tileAt = (scene: TileMap, { x, y }: Point): Tile => tileOf(scene.rows[y]?.[x] ?? '#');
const AROUND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
/** Clockwise from up: whether a cell's tile ends at that side. Beyond the map lies the symbol `outside`. */
export const endsOf = (rows: readonly string[], { x, y }: Point, outside: string): boolean[] =>
  AROUND.map(([dx, dy]) => (rows[y + dy]?.[x + dx] ?? outside) !== rows[y]?.[x]);
export const goalsOf = <S extends Scene>({ goal, otherGoals = [] }: S): S['start'][] =>
  [goal, otherGoals].flat() as S['start'][];
export const markedAs = <S extends Scene>(scene: S, marker: Marker): S['start'][] =>
  marker === 'start' ? [scene.start] : scene.floods ? [] : goalsOf(scene);
export const unlessEmpty = <T>(list: readonly T[]): readonly T[] | undefined => (list.length > 0 ? list : undefined);
export const hasMarker = (scene: Scene, marker: Marker, place: Place): boolean =>
  markedAs(scene, marker).some((marked) => isSame(marked, place));
export const markerAt = (scene: Scene, place: Place): Marker | undefined =>
  MARKERS.find((marker) => hasMarker(scene, marker, place));
/** The options of each board. */
export const boardsOf = ({ options, compare }: Scene): Options[] => (compare ? [options, compare] : [options]);

export function tileCost(scene: GridScene, tile: Tile): number {
  if (typeof tile === 'number') return tile;
  return tile === 'floor' || tile === 'wall' ? 1 : scene.costs[tile];
}

/** The caller disposes of it. */
export function gridOf(engine: Engine, rows: readonly string[]): Grid {
  const { width, height } = sizeOf({ rows });
  const grid = engine.createGrid(width, height);
  for (const [y, row] of rows.entries()) grid.setRow(y, row);
  return grid;
}

/** A scene with default settings. It takes the grid over, and disposes of it. */
export function sceneOf({ grid, start, goal }: { grid: Grid } & Partial<Markers>): GridScene {
  try {
    const markers = grid.placeMarkers({ start, goal });
    return { title: '', rows: grid.rows(), ...markers, ...DEFAULT_SETTINGS };
  } finally {
    grid.dispose();
  }
}

function checkExtras({ otherGoals = [], landmarks = [], range = 0 }: Record<string, unknown>, size: Size): Extras {
  const cells = (name: string, list: unknown, most: number): readonly Point[] | undefined =>
    unlessEmpty(listOf(name, list, 0, most).map((cell) => checkCell(name, cell, size)));
  const extras = {
    otherGoals: cells('otherGoals', otherGoals, MAX_GOALS - 1),
    landmarks: cells('landmarks', landmarks, MAX_LANDMARKS),
    range: checkNumber('range', range, 0, MAX_RANGE) || undefined,
  };
  return differences<Extras>(extras, {});
}

function checkTiles(scene: Record<string, unknown>): Omit<GridScene, keyof Settings> {
  const { rows, start, goal, costs = {}, art } = scene;
  const given: unknown[] = Array.isArray(rows) ? rows : [];
  const height = checkWhole('height', given.length, 1, MAX_SIDE);
  const width = checkWhole('width', checkString('row', given[0]).length, 1, MAX_SIDE);
  return {
    rows: Array.from(given, (row, y) => checkRow(row, y, width)),
    start: checkCell('start', start, { width, height }),
    goal: checkCell('goal', goal, { width, height }),
    ...checkExtras(scene, { width, height }),
    costs: resolveCosts(costs),
    ...(art !== undefined && { art: checkArt(art) }),
  };
}

/** Checks a value from outside, and fills in what it leaves out. */
export function checkScene(value: unknown): Scene {
  const given = checkObject('scene', value);
  const { title = '', options, compare } = given;
  const caption = checkString('title', title);
  checkWhole('title length', caption.length, 0, MAX_TITLE_LENGTH);
  return {
    title: caption,
    ...(given.graph === undefined ? checkTiles(given) : checkGraphMap(given)),
    options: resolveOptions(options),
    ...(compare !== undefined && { compare: resolveOptions(compare) }),
  };
}

function isEqual(a: unknown, b: unknown): boolean {
  if (a === b || !(a instanceof Object && b instanceof Object)) return a === b;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
  return Object.keys({ ...a, ...b }).every((key) => isEqual(Reflect.get(a, key), Reflect.get(b, key)));
}

/** What is put on a board by hand. The rest is its title, and the settings of its search. */
const DRAWING = ['rows', 'graph', 'start', 'goal', 'otherGoals', 'landmarks', 'art'] as const;

export const isSameDrawing = (a: Scene, b: Scene): boolean => DRAWING.every((name) => isEqual(a[name], b[name]));

/** The fields of `value` that differ from `base`. */
export function differences<T extends object>(value: T, base: T): Partial<T> {
  return Object.fromEntries(
    Object.entries(value).filter(([key, field]) => field !== base[key as keyof T]),
  ) as Partial<T>;
}
