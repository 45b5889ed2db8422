import { checkNumber, checkOneOf, checkWhole, MAX_SIDE, show } from '../../engine/api/arguments';
import { fromBase64, inflate } from '../../formats/bytes';
import { FileError } from '../../formats/file-error';
import { Companions } from './companions';
import { described, imageIn, type Json, listIn, numberIn, readObject, textIn } from './fields';
import type { Layer, TiledMap } from './model';
import { readTileset } from './read-tileset';

const MAX_GROUP_DEPTH = 32;
/** In all tile layers together. Compressed, they may come from a small file. */
const MAX_TILES = 8 * MAX_SIDE * MAX_SIDE;
const COMPRESSIONS = new Map<unknown, CompressionFormat>([
  ['zlib', 'deflate'],
  ['gzip', 'gzip'],
]);

export const isTiledMap = (json: Json): boolean => Array.isArray(json.layers);

async function decode({ data, compression }: Json, cells: number): Promise<Uint32Array | undefined> {
  if (Array.isArray(data)) return data.every((gid) => Number.isInteger(gid)) ? Uint32Array.from(data) : undefined;
  if (typeof data !== 'string') return undefined;
  const bytes = fromBase64(data);
  const format = COMPRESSIONS.get(compression);
  const buffer = format ? await (await inflate(bytes, format, cells * 4))?.arrayBuffer() : bytes.buffer;
  return buffer && new Uint32Array(buffer);
}

async function readGids(layer: Json, cells: number): Promise<Uint32Array> {
  const { compression, encoding = 'csv' } = layer;
  checkOneOf('encoding', encoding, ['csv', 'base64']);
  if (compression && !COMPRESSIONS.has(compression)) throw new FileError((m) => m.tiledCompression(show(compression)));
  const gids = await decode(layer, cells).catch(() => undefined);
  if (gids?.length !== cells) throw new FileError((m) => m.tiledBadLayer(textIn(layer.name)));
  return gids;
}

function countTileLayers(parent: Json, depth = 0): number {
  checkWhole('Tiled group depth', depth, 0, MAX_GROUP_DEPTH);
  return listIn(parent, 'layers').reduce(
    (sum, layer) => sum + (layer.type === 'tilelayer' ? 1 : countTileLayers(layer, depth + 1)),
    0,
  );
}

async function readLayers(parent: Json, cells: number, companions: Companions): Promise<Layer[]> {
  const layers: Layer[] = [];
  for (const json of listIn(parent, 'layers')) {
    const common = {
      ...described(json, json.class ?? ''),
      offset: { x: numberIn(json, 'offsetx'), y: numberIn(json, 'offsety') },
      isVisible: json.visible !== false,
      opacity: numberIn(json, 'opacity', 1),
      tint: textIn(json.tintcolor),
    };
    if (json.type === 'tilelayer') layers.push({ ...common, kind: 'tiles', gids: await readGids(json, cells) });
    else if (json.type === 'imagelayer') layers.push({ ...common, kind: 'image', ...imageIn(json) });
    else if (json.type === 'objectgroup') {
      const objects = listIn(json, 'objects').map((object) => readObject(companions.object(object)));
      layers.push({ ...common, kind: 'objects', objects, isTopDown: json.draworder !== 'index' });
    } else layers.push({ ...common, kind: 'group', layers: await readLayers(json, cells, companions) });
  }
  return layers;
}

/** `files` are the tilesets and templates that were opened with the map, by file name. */
export async function readTiledMap(json: Json, files: ReadonlyMap<string, Json>): Promise<TiledMap> {
  const { infinite, orientation = 'orthogonal' } = json;
  if (infinite === true) throw new FileError((m) => m.tiledInfinite);
  if (orientation !== 'orthogonal') throw new FileError((m) => m.tiledOrientation(show(orientation)));
  const width = checkWhole('width', json.width, 1, MAX_SIDE);
  const height = checkWhole('height', json.height, 1, MAX_SIDE);
  if (countTileLayers(json) * width * height > MAX_TILES) throw new FileError((m) => m.tiledTooLarge);
  const cellSize = {
    width: checkNumber('tilewidth', json.tilewidth ?? 1, 1, 1e6),
    height: checkNumber('tileheight', json.tileheight ?? 1, 1, 1e6),
  };
  const companions = new Companions(json, files);
  const tilesets = listIn(json, 'tilesets')
    .map((entry) => readTileset(companions.tileset(entry), cellSize))
    .sort((a, b) => a.firstGid - b.firstGid);
  const layers = await readLayers(json, width * height, companions);
  return { width, height, cellSize, layers, tilesets, missingFiles: [...companions.missing] };
}
