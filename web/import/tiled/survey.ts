// Works out once which cells each layer of a map takes, and which of them are marked as walls.
import type { Point } from '../../engine/api/arguments';
import { FileError } from '../../formats/file-error';
import { Coverer } from './cover';
import { markOf, type Sound, soundOf } from './marks';
import {
  type Described,
  findTile,
  type Group,
  ID_BITS,
  type Layer,
  type ObjectLayer,
  type TiledMap,
  type TileLayer,
} from './model';
import { collisionShapesOf, moved, outlinesOfObject, outlinesOfTile } from './outlines';
import { moving } from './placement';

const MOST_KINDS_OF_TILE = 65_536;
/** Of all layers together, object layers included. */
const MOST_CELLS = 160_000_000;
/** How many cells from its own a tile's collision shape may reach. */
const REACH = 16;
/** A layer that takes this much of the map holds its floor. */
const MOSTLY = 0.75;

/** A layer with something in it. A mask has 1 for each cell that counts, in reading order. */
export interface SurveyedLayer {
  /** After the names of the groups around it. */
  readonly name: string;
  readonly sound: Sound | undefined;
  /** Its own `collides`, or that of the nearest group. */
  readonly mark: boolean | undefined;
  readonly gids: Uint32Array | undefined;
  /** How often each tile occurs. */
  readonly tiles: ReadonlyMap<number, number>;
  readonly taken: Uint8Array;
  readonly takenCount: number;
  /** The cells of the tiles or objects that are marked themselves. */
  readonly marked: Uint8Array;
  readonly markedCount: number;
}

type Masks = Pick<SurveyedLayer, 'gids' | 'tiles' | 'taken' | 'marked'>;
type Span = readonly [row: number, left: number, right: number];

export function countOf(mask: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < mask.length; cell++) count += mask[cell] ?? 0;
  return count;
}

/** With `others`, their cells count too. */
export const holdsFloor = (sheet: SurveyedLayer, ...others: SurveyedLayer[]): boolean =>
  !!sheet.gids && [sheet, ...others].reduce((sum, each) => sum + each.takenCount, 0) >= MOSTLY * sheet.taken.length;

function fillRun(map: TiledMap, mask: Uint8Array, row: number, left: number, right: number): void {
  if (row < 0 || row >= map.height || right <= 0) return;
  mask.fill(1, row * map.width + Math.max(left, 0), row * map.width + Math.min(right, map.width));
}

const markOrClassOf = (thing: Described | undefined): boolean | undefined =>
  thing && (markOf(thing) ?? (soundOf({ ...thing, name: '' }) === 'wall' || undefined));

/** A property decides. Without one, a collision shape makes a wall. */
export function isMarkedTile(map: TiledMap, gid: number): boolean {
  const tile = findTile(map, gid);
  if (!tile) return false;
  return markOrClassOf(tile.details) ?? markOf(tile.tileset) ?? collisionShapesOf(tile).length > 0;
}

/** The cells that a tile blocks, from its own at (0, 0). */
function footprintOf(map: TiledMap, gid: number, coverer: Coverer): Span[] {
  if (!isMarkedTile(map, gid)) return [];
  const runs: Span[] = [];
  for (const outline of outlinesOfTile(map, gid)) {
    coverer.cover(outline, { x: -REACH, y: -REACH }, { x: REACH, y: REACH }, (...run) => runs.push(run));
  }
  return runs.length > 0 ? [...new Map(runs.map((run) => [run.join(), run])).values()] : [[0, 0, 1]];
}

function surveyTiles(map: TiledMap, { gids }: TileLayer, coverer: Coverer): Masks {
  const [taken, marked] = [new Uint8Array(gids.length), new Uint8Array(gids.length)];
  const kinds = new Map<number, { count: number; footprint: Span[] }>();
  for (let cell = 0; cell < gids.length; cell++) {
    const gid = (gids[cell] ?? 0) | 0;
    if ((gid & ID_BITS) === 0) continue;
    let kind = kinds.get(gid);
    if (!kind) {
      kind = { count: 0, footprint: footprintOf(map, gid, coverer) };
      if (kinds.set(gid, kind).size > MOST_KINDS_OF_TILE) throw new FileError((m) => m.tiledTooLarge);
    }
    kind.count++;
    taken[cell] = 1;
    if (kind.footprint.length === 0) continue;
    const [x, y] = [cell % map.width, Math.floor(cell / map.width)];
    for (const [row, left, right] of kind.footprint) fillRun(map, marked, y + row, x + left, x + right);
  }
  const tiles = new Map<number, number>();
  for (const [gid, { count }] of kinds) tiles.set(gid & ID_BITS, count + (tiles.get(gid & ID_BITS) ?? 0));
  return { gids, tiles, taken, marked };
}

function surveyObjects(map: TiledMap, { objects }: ObjectLayer, offset: Point, coverer: Coverer): Masks {
  const [taken, marked] = [new Uint8Array(map.width * map.height), new Uint8Array(map.width * map.height)];
  const last = { x: map.width - 1, y: map.height - 1 };
  for (const object of objects) {
    const mark = markOf(object);
    if (mark === false) continue;
    const isMarked = mark ?? (soundOf(object) === 'wall' || isMarkedTile(map, object.gid));
    for (const outline of outlinesOfObject(map, object)) {
      coverer.cover(moved(outline, moving(offset)), { x: 0, y: 0 }, last, (...run) => {
        fillRun(map, taken, ...run);
        if (isMarked) fillRun(map, marked, ...run);
      });
    }
  }
  return { gids: undefined, tiles: new Map(), taken, marked };
}

/** Each layer of tiles or objects, with the groups around it from the outside in. */
function flatten(layers: readonly Layer[], groups: Group[] = []): [TileLayer | ObjectLayer, Group[]][] {
  return layers.flatMap((layer) => {
    if (layer.kind === 'group') return flatten(layer.layers, [...groups, layer]);
    return layer.kind === 'image' ? [] : [[layer, groups]];
  });
}

/** From the bottom up. Hidden layers count, since collisions are often kept in one. */
export function survey(map: TiledMap): SurveyedLayer[] {
  const layers = flatten(map.layers);
  if (layers.length * map.width * map.height > MOST_CELLS) throw new FileError((m) => m.tiledTooLarge);
  const coverer = new Coverer(map.cellSize);
  const sheets = layers.map(([layer, groups]): SurveyedLayer => {
    const chain = [...groups, layer];
    const along = (axis: 'x' | 'y'): number => chain.reduce((sum, { offset }) => sum + offset[axis], 0);
    const masks =
      layer.kind === 'tiles'
        ? surveyTiles(map, layer, coverer)
        : surveyObjects(map, layer, { x: along('x'), y: along('y') }, coverer);
    return {
      name: chain.map(({ name }) => name).join(' › '),
      sound: chain.map(soundOf).findLast((sound) => sound !== undefined),
      mark: chain.map(markOf).findLast((mark) => mark !== undefined),
      ...masks,
      takenCount: countOf(masks.taken),
      markedCount: countOf(masks.marked),
    };
  });
  return sheets.filter(({ takenCount }) => takenCount > 0);
}
