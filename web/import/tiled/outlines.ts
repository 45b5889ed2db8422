// Where objects and the collision shapes of tiles lie, in pixels.
import type { Point, Size } from '../../engine/api/arguments';
import { FLIPS, type FoundTile, findTile, type TiledMap, type TiledObject } from './model';

export interface Outline {
  readonly points: readonly Point[];
  /** A line has no inside. */
  readonly isClosed: boolean;
}

const ELLIPSE_CORNERS = 48;

export const moved = (outline: Outline, move: (point: Point) => Point): Outline => ({
  ...outline,
  points: outline.points.map(move),
});

const box = ({ width, height }: Size): Outline => ({
  isClosed: true,
  points: [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ],
});

function ellipse({ width, height }: Size): Outline {
  const points = Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    return { x: (width * (1 + Math.cos(angle))) / 2, y: (height * (1 + Math.sin(angle))) / 2 };
  });
  return { points, isClosed: true };
}

function placed(outline: Outline, object: TiledObject): Outline {
  const angle = (object.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return moved(outline, ({ x, y }) => ({ x: object.x + x * cos - y * sin, y: object.y + x * sin + y * cos }));
}

/** Nothing for what has no extent, such as a point. */
function outlineOfShape(object: TiledObject): Outline[] {
  const { shape, points, width, height } = object;
  if (points.length > 1) return [placed({ points, isClosed: shape === 'polygon' }, object)];
  if (shape === 'note' || (width === 0 && height === 0)) return [];
  return [placed(shape === 'ellipse' ? ellipse(object) : box(object), object)];
}

export const collisionShapesOf = (tile: FoundTile | undefined): Outline[] =>
  tile?.details?.shapes.flatMap(outlineOfShape) ?? [];

const sizeOfTile = ({ tileset, details }: FoundTile): Size => details?.size ?? tileset.tileSize;

/** A tile's collision shapes, flipped as `gid` says and stretched to `size`. */
function shapesAsDrawn(tile: FoundTile, gid: number, size: Size): Outline[] {
  const { width, height } = sizeOfTile(tile);
  const flip = (point: Point): Point => {
    const share = [point.x / (width || 1), point.y / (height || 1)];
    const [x = 0, y = 0] = gid & FLIPS.diagonal ? share.reverse() : share;
    return {
      x: (gid & FLIPS.horizontal ? 1 - x : x) * size.width,
      y: (gid & FLIPS.vertical ? 1 - y : y) * size.height,
    };
  };
  return collisionShapesOf(tile).map((outline) => moved(outline, flip));
}

/** The collision shapes of a tile in the cell at (0, 0). A large tile stands on its cell's bottom left corner. */
export function outlinesOfTile(map: TiledMap, gid: number): Outline[] {
  const tile = findTile(map, gid);
  if (!tile) return [];
  const { width, height } = tile.tileset.fitsGrid ? map.cellSize : sizeOfTile(tile);
  const size = gid & FLIPS.diagonal && !tile.tileset.fitsGrid ? { width: height, height: width } : { width, height };
  const { offset } = tile.tileset;
  return shapesAsDrawn(tile, gid, size).map((outline) =>
    moved(outline, ({ x, y }) => ({ x: x + offset.x, y: y + offset.y + map.cellSize.height - size.height })),
  );
}

/** A tile object has its tile's collision shapes, or else its box. */
export function outlinesOfObject(map: TiledMap, object: TiledObject): Outline[] {
  if (object.shape !== 'tile') return outlineOfShape(object);
  const tile = findTile(map, object.gid);
  const size = object.width > 0 ? object : tile ? sizeOfTile(tile) : map.cellSize;
  const shapes = tile ? shapesAsDrawn(tile, object.gid, size) : [];
  const { anchor = { x: 0, y: 1 }, offset = { x: 0, y: 0 } } = tile?.tileset ?? {};
  const fromAnchor = ({ x, y }: Point): Point => ({
    x: x + offset.x - anchor.x * size.width,
    y: y + offset.y - anchor.y * size.height,
  });
  return (shapes.length > 0 ? shapes : [box(size)]).map((outline) => placed(moved(outline, fromAnchor), object));
}
