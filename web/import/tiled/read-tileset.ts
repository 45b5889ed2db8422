import { checkObject, checkWhole, type Point, type Size } from '../../engine/api/arguments';
import { described, imageIn, type Json, listIn, numberIn, objectIn, pointIn, readObject, textIn } from './fields';
import { ID_BITS, type TileDetails, type Tileset } from './model';

/** Before Tiled 1.2, tiles and their properties were two objects, each keyed by the tile's id. */
function tilesIn(tileset: Json): Json[] {
  if (Array.isArray(tileset.tiles)) return listIn(tileset, 'tiles');
  const [tiles, properties] = [objectIn(tileset, 'tiles'), objectIn(tileset, 'tileproperties')];
  return Object.keys({ ...tiles, ...properties }).map((id) => ({
    ...checkObject('tiles', tiles[id] ?? {}),
    id: Number(id),
    properties: properties[id],
  }));
}

function readTile(tile: Json, { width, height }: Size): TileDetails {
  return {
    ...described(tile),
    shapes: listIn(objectIn(tile, 'objectgroup'), 'objects').map(readObject),
    ...imageIn(tile),
    corner: pointIn(tile),
    size: {
      width: numberIn(tile, 'width', numberIn(tile, 'imagewidth', width)),
      height: numberIn(tile, 'height', numberIn(tile, 'imageheight', height)),
    },
  };
}

function anchorOf(alignment: string): Point {
  if (alignment === '' || alignment === 'unspecified') return { x: 0, y: 1 };
  const along = (low: string, high: string): number =>
    (1 + Number(alignment.includes(high)) - Number(alignment.includes(low))) / 2;
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}

export function readTileset(json: Json, cellSize: Size): Tileset {
  const tileSize = {
    width: numberIn(json, 'tilewidth', cellSize.width),
    height: numberIn(json, 'tileheight', cellSize.height),
  };
  return {
    ...described(json, json.class ?? ''),
    firstGid: checkWhole('firstgid', json.firstgid, 1, ID_BITS),
    tileSize,
    fitsGrid: json.tilerendersize === 'grid',
    offset: pointIn(objectIn(json, 'tileoffset')),
    anchor: anchorOf(textIn(json.objectalignment)),
    ...imageIn(json),
    margin: numberIn(json, 'margin'),
    spacing: numberIn(json, 'spacing'),
    tiles: new Map(tilesIn(json).map((tile) => [checkWhole('tile id', tile.id, 0, ID_BITS), readTile(tile, tileSize)])),
  };
}
