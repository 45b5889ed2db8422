// A scene as the element's attributes.
import type { Engine, Place } from '../engine';
import { DEFAULT_OPTIONS, type Options, resolveOptions } from '../engine/api/options';
import { COSTED_TILES } from '../engine/grid/tiles';
import { graphFromText } from '../spaces/graph/text';
import { outlineOf, parseWithoutAsking } from '../spaces/grid/map-attribute';
import { checkScene, differences, EXTRAS, hasPlace, MARKERS, type Scene, sceneOf } from './scene';

/** A* runs into the cup, backs out of it, and then goes round the water. */
const SAMPLE_MAP = [
  '...............',
  '....####.......',
  '.......#...~...',
  '.......#..~~~..',
  '..S....#..~~~G.',
  '.......#..~~~..',
  '.......#...~...',
  '...#####.......',
  '...............',
].join('/');

export type ReadAttribute = (name: string) => string | null;

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

const OPTION_NAMES = Object.keys(DEFAULT_OPTIONS) as (keyof Options)[];

export const MAP_ATTRIBUTES = [
  'map',
  'graph',
  'art',
  ...MARKERS,
  'landmarks',
  ...COSTED_TILES.map((tile) => `${tile}-cost`),
];

export const SCENE_ATTRIBUTES = [
  ...MAP_ATTRIBUTES,
  'range',
  'caption',
  'compare',
  ...OPTION_NAMES.flatMap((name) => [kebabCase(name), `compare-${kebabCase(name)}`]),
];

/** Text that is no number stays text, so that the check can quote it. */
export const toNumber = (text: string): number | string => (text.trim() && !Number.isNaN(+text) ? +text : text);

/** Present means true. Frameworks write "false" for off. */
export const toBoolean = (text: string | null): boolean => text !== null && text !== 'false';

function readOptions(read: ReadAttribute, base: Options): Options {
  const entries = OPTION_NAMES.flatMap((name): [string, unknown][] => {
    const text = read(kebabCase(name));
    if (text === null) return [];
    const type = typeof base[name];
    if (type === 'boolean') return [[name, toBoolean(text)]];
    return [[name, type === 'number' ? toNumber(text) : text.trim()]];
  });
  return resolveOptions(Object.fromEntries(entries), base);
}

/** From "x,y", unchecked. */
export function toCell(text: string): object {
  const [x = '', ...y] = text.split(',');
  return { x: toNumber(x), y: toNumber(y.join()) };
}

/** Text that is no JSON stays text: the name of a ground, or something for the check to quote. */
function toArt(text: string | null): unknown {
  try {
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return text || 'grass';
  }
}

function readTiles(engine: Engine, read: ReadAttribute): object {
  const map = sceneOf(parseWithoutAsking(engine, read('map') ?? SAMPLE_MAP));
  const cells = (name: string): object[] =>
    read(name)
      ?.split(';')
      .filter((cell) => cell.trim())
      .map(toCell) ?? [];
  const [[start = map.start], [goal = map.goal, ...otherGoals]] = [cells('start'), cells('goal')];
  const extras = { otherGoals, landmarks: cells('landmarks'), range: toNumber(read('range') ?? '0') };
  const costs = COSTED_TILES.map((tile) => [tile, toNumber(read(`${tile}-cost`) ?? `${map.costs[tile]}`)]);
  return { rows: map.rows, start, goal, ...extras, costs: Object.fromEntries(costs), art: toArt(read('art')) };
}

function readGraph(text: string, read: ReadAttribute): object {
  const { graph, start, goal } = graphFromText(text);
  const goals = read('goal')?.trim();
  const isOneName = graph.nodes.some(({ name }) => name === goals);
  return { graph, start: read('start')?.trim() ?? start, goal: isOneName ? goals : (goals?.split(/\s*,\s*/) ?? goal) };
}

/** An empty map that takes the same room as the one that the attributes give. */
function readOutline(read: ReadAttribute): object {
  if (read('graph') !== null) return graphFromText('node S');
  const corner = { x: 0, y: 0 };
  return {
    rows: outlineOf(read('map') ?? SAMPLE_MAP),
    start: corner,
    goal: corner,
    art: read('art') === null ? undefined : 'grass',
  };
}

/** Without the engine, which checks a map and places its markers, the scene has only the outline of one. */
export function sceneFromAttributes(engine: Engine | undefined, read: ReadAttribute): Scene {
  const graph = read('graph');
  const map = engine ? (graph === null ? readTiles(engine, read) : readGraph(graph, read)) : readOutline(read);
  const options = readOptions(read, DEFAULT_OPTIONS);
  const rival = read('compare');
  const readRival: ReadAttribute = (name) =>
    read(`compare-${name}`) ?? (name === 'algorithm' && rival && rival !== 'true' ? rival : null);
  return checkScene({
    ...map,
    title: read('caption') ?? '',
    options,
    compare: toBoolean(rival) ? readOptions(readRival, options) : undefined,
  });
}

export const sceneWith = (engine: Engine, attributes: Readonly<Record<string, string>>): Scene =>
  sceneFromAttributes(engine, (name) => attributes[name] ?? null);

/** Applies what changed between two readings of the attributes, and keeps the reader's other edits. */
export function applyChanges(scene: Scene, before: Scene, after: Scene): Scene {
  const merge = <T extends object>(current: T, old: T, next: T): T => ({ ...current, ...differences(next, old) });
  const isKept = (field: keyof Scene): boolean => JSON.stringify(before[field]) === JSON.stringify(after[field]);
  const changed = ([...MARKERS, ...EXTRAS, 'art'] as const).filter((field) => !isKept(field));
  const fits = (place: unknown): boolean => hasPlace(scene, place as Place);
  const keepsDrawing =
    isKept('rows') &&
    isKept('graph') &&
    changed.every((field) => field === 'art' || field === 'range' || [after[field] ?? []].flat().every(fits));
  const map = keepsDrawing
    ? ({ ...scene, ...Object.fromEntries(changed.map((field) => [field, after[field]])) } as Scene)
    : after;
  const hasCosts = scene.costs && before.costs && after.costs;
  return {
    ...(hasCosts && map.rows ? { ...map, costs: merge(scene.costs, before.costs, after.costs) } : map),
    title: after.title === before.title ? scene.title : after.title,
    options: merge(scene.options, before.options, after.options),
    compare:
      scene.compare && before.compare && after.compare
        ? merge(scene.compare, before.compare, after.compare)
        : after.compare,
  };
}
