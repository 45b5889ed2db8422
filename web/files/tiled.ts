// Tiled's JSON map format.
import { checkObject, checkOneOf, checkWhole, MAX_SIDE, type Size, show } from '../engine/checks';
import { fromBase64, inflate } from './bytes';
import { FileError } from './file-error';
import { rowsOfWalls } from './walls';

export type Json = Record<string, unknown>;

/** The top four bits of a tile's id flip and rotate it. */
const ID_BITS = 0x0fffffff;
const MAX_GROUP_DEPTH = 32;
const COMPRESSIONS = new Map<unknown, CompressionFormat>([
  ['zlib', 'deflate'],
  ['gzip', 'gzip'],
]);

export type TiledRule = { by: 'collides' } | { by: 'tiles' | 'gaps'; layer: string };

export interface TiledMap {
  /** The ways to tell walls, the likeliest first. */
  readonly readings: { rule: TiledRule; rows(): Promise<string[]> }[];
  /** Tilesets in files of their own that were not opened, and whose `collides` is therefore unknown. */
  readonly missingTilesets: string[];
}

const objectsIn = (list: unknown): Json[] =>
  Array.isArray(list) ? list.map((item) => checkObject('Tiled entry', item)) : [];

function tileLayers(parent: Json, depth = 0): Json[] {
  checkWhole('Tiled group depth', depth, 0, MAX_GROUP_DEPTH);
  return objectsIn(parent.layers).flatMap((layer) =>
    layer.type === 'tilelayer' ? [layer] : tileLayers(layer, depth + 1),
  );
}

const nameOf = ({ name }: Json): string => (typeof name === 'string' ? name : '');

function collides({ properties }: Json): boolean {
  const value = objectsIn(properties).find((property) => nameOf(property).toLowerCase() === 'collides')?.value;
  return value === true || value === 'true' || value === 1;
}

function collidingIds(tileset: Json, firstId: number): number[] {
  // Before Tiled 1.2, properties were an object keyed by the tile's id.
  const old = Object.entries(checkObject('tileproperties', tileset.tileproperties ?? {}));
  return [
    ...objectsIn(tileset.tiles)
      .filter(collides)
      .map(({ id }) => id),
    ...old.filter(([, properties]) => checkObject('tileproperties', properties).collides === true).map(([id]) => id),
  ].map((id) => firstId + checkWhole('tile id', typeof id === 'string' ? Number(id) : id, 0, ID_BITS));
}

async function decode({ data, compression }: Json, cells: number): Promise<Uint32Array | undefined> {
  if (Array.isArray(data)) return data.every((id) => Number.isInteger(id)) ? Uint32Array.from(data) : undefined;
  if (typeof data !== 'string') return undefined;
  const bytes = fromBase64(data);
  const format = COMPRESSIONS.get(compression);
  const buffer = format ? await (await inflate(bytes, format, cells * 4))?.arrayBuffer() : bytes.buffer;
  return buffer && new Uint32Array(buffer);
}

async function wallsOf(size: Size, layers: Json[], isWall: (id: number, layer: Json) => boolean): Promise<string[]> {
  const walls = new Uint8Array(size.width * size.height);
  for (const layer of layers) {
    const ids = await decode(layer, walls.length).catch(() => undefined);
    if (ids?.length !== walls.length) throw new FileError((m) => m.tiledBadLayer(nameOf(layer)));
    for (let i = 0; i < walls.length; i++) if (isWall((ids[i] ?? 0) & ID_BITS, layer)) walls[i] = 1;
  }
  return rowsOfWalls(size, (index) => walls[index] === 1);
}

export const isTiledMap = (json: Json): boolean => Array.isArray(json.layers);
export const isTileset = (json: Json): boolean => json.type === 'tileset';

/** `tilesets` are the tileset files opened with the map, by file name. */
export function readTiledMap(map: Json, tilesets: ReadonlyMap<string, Json>): TiledMap {
  if (map.infinite === true) throw new FileError((m) => m.tiledInfinite);
  if ((map.orientation ?? 'orthogonal') !== 'orthogonal')
    throw new FileError((m) => m.tiledOrientation(show(map.orientation)));
  const size = {
    width: checkWhole('width', map.width, 1, MAX_SIDE),
    height: checkWhole('height', map.height, 1, MAX_SIDE),
  };
  const layers = tileLayers(map);
  if (layers.length === 0) throw new FileError((m) => m.tiledNoLayers);
  for (const { compression, encoding = 'csv' } of layers) {
    checkOneOf('encoding', encoding, ['csv', 'base64']);
    if (compression && !COMPRESSIONS.has(compression))
      throw new FileError((m) => m.tiledCompression(show(compression)));
  }

  const missingTilesets: string[] = [];
  const solid = new Set(
    objectsIn(map.tilesets).flatMap((entry) => {
      const file = typeof entry.source === 'string' ? entry.source.replace(/.*[/\\]/, '') : undefined;
      if (file !== undefined && !tilesets.has(file)) missingTilesets.push(file);
      return collidingIds(tilesets.get(file ?? '') ?? entry, checkWhole('firstgid', entry.firstgid, 1, ID_BITS));
    }),
  );
  const solidLayers = new Set(layers.filter(collides));
  const byProperty = {
    rule: { by: 'collides' } as const,
    rows: () => wallsOf(size, layers, (id, layer) => solid.has(id) || (id !== 0 && solidLayers.has(layer))),
  };
  const soundsSolid = (layer: Json): number => Number(/colli|wall|obstacle|solid|block|벽|충돌/i.test(nameOf(layer)));
  const byLayer = layers
    .toSorted((a, b) => soundsSolid(b) - soundsSolid(a))
    .flatMap((layer) =>
      (['tiles', 'gaps'] as const).map((by) => ({
        rule: { by, layer: nameOf(layer) },
        rows: () => wallsOf(size, [layer], (id) => (id !== 0) === (by === 'tiles')),
      })),
    );
  return { readings: solid.size + solidLayers.size > 0 ? [byProperty, ...byLayer] : byLayer, missingTilesets };
}
