// Edits to a scene's art. Each returns a new scene, or the same one if it changes nothing or may not be made.

import { clamp } from '../../../board/viewport';
import type { Tile } from '../../../engine';
import type { Point, Size } from '../../../engine/api/arguments';
import { symbolOf } from '../../../engine/grid/tiles';
import { paintable, pricesWith } from '../edits';
import { type GridScene, isInside, sizeOf, tileAt } from '../scene';
import {
  type Art,
  BLANK,
  type BuiltInFloor,
  brushLayerOf,
  type Layer,
  MAX_LAYERS,
  MAX_MAGNITUDE,
  MAX_SHEETS,
  MAX_SPRITES,
  NO_ART,
  type Sprite,
  type SpriteSheet,
  spriteIndexOf,
  spriteSymbolOf,
} from './art';

/** The slots of a tile list. A Tiled map may bring more. */
export const SLOTS = 5;
export const EMPTY_SLOT: SpriteSheet = { name: '', columns: 1, rows: 1 };
const MOST_CELLS_FILLED = 512 * 512;

/** What a cell is and how it looks. Without a sprite, it has no art. */
export interface Stamp {
  readonly tile: Tile;
  readonly sprite?: Sprite | undefined;
}

/** All of one cell's art, with a sprite or null for each layer. */
export interface CellArt extends Point {
  readonly depicts: string;
  readonly sprites: readonly (Sprite | null)[];
}

export const keyOfSprite = ({ sheet, frame, tint, place }: Sprite): string => `${sheet} ${frame} ${tint} ${place}`;

/** Gives each different sprite one symbol. */
export class SpriteTable {
  readonly sprites: Sprite[];
  readonly #symbols: Map<string, string>;

  constructor(sprites: readonly Sprite[] = []) {
    this.sprites = [...sprites];
    this.#symbols = new Map(sprites.map((sprite, index) => [keyOfSprite(sprite), spriteSymbolOf(index)]));
  }

  symbolOf(sprite: Sprite | null | undefined): string {
    if (!sprite) return BLANK;
    const key = keyOfSprite(sprite);
    const symbol = this.#symbols.get(key) ?? spriteSymbolOf(this.sprites.push(sprite) - 1);
    this.#symbols.set(key, symbol);
    return symbol;
  }
}

/** Shares the rows that it leaves alone, and is `rows` itself if that is all of them. */
function rewritten<Cell extends Point>(
  rows: readonly string[],
  { width, height }: Size,
  cells: readonly Cell[],
  symbolFor: (cell: Cell) => string,
): readonly string[] {
  const touched = new Map<number, string[]>();
  for (const cell of cells) {
    const symbol = symbolFor(cell);
    if (symbol === (rows[cell.y]?.[cell.x] ?? BLANK)) continue;
    const symbols = touched.get(cell.y) ?? (rows[cell.y] ?? '').padEnd(width, BLANK).split('');
    symbols[cell.x] = symbol;
    touched.set(cell.y, symbols);
  }
  const blank = BLANK.repeat(width);
  return touched.size === 0
    ? rows
    : Array.from({ length: height }, (_, y) => touched.get(y)?.join('') ?? rows[y] ?? blank);
}

export const cellArtAt = ({ depicts, layers, sprites }: Art, { x, y }: Point): CellArt => ({
  x,
  y,
  depicts: depicts[y]?.[x] ?? BLANK,
  sprites: layers.map(({ rows }) => sprites[spriteIndexOf(rows[y], x)] ?? null),
});

export function withCellArt(art: Art, size: Size, cells: readonly CellArt[]): Art {
  const table = new SpriteTable(art.sprites);
  const count = cells.reduce((most, { sprites }) => Math.max(most, sprites.length), art.layers.length);
  const layers = Array.from({ length: count }, (_, i): Layer => {
    const layer = art.layers[i] ?? { rows: [], objects: [] };
    const rows = rewritten(layer.rows, size, cells, ({ sprites }) => table.symbolOf(sprites[i]));
    return rows === layer.rows ? layer : { ...layer, rows };
  });
  const depicts = rewritten(art.depicts, size, cells, (cell) => cell.depicts);
  const isSame = depicts === art.depicts && layers.every((layer, i) => layer === art.layers[i]);
  const sprites = table.sprites.length > art.sprites.length ? table.sprites : art.sprites;
  return isSame ? art : { ...art, sprites, layers, depicts };
}

/** The tile, and the uppermost sprite that shows. */
export function stampAt(scene: GridScene, cell: Point): Stamp {
  const { depicts, sprites } = cellArtAt(scene.art ?? NO_ART, cell);
  const isShown = depicts === scene.rows[cell.y]?.[cell.x];
  return { tile: tileAt(scene, cell), sprite: (isShown && sprites.findLast(Boolean)) || undefined };
}

/** An opaque sprite takes the place of a cell's ground. Any other stands on the ground, in place of what stood there. */
export function stamp(
  scene: GridScene,
  cells: readonly Point[],
  { tile, sprite }: Stamp,
  isOpaque: (sprite: Sprite) => boolean = () => true,
): GridScene {
  const { art = NO_ART } = scene;
  const symbol = symbolOf(tile);
  const allowed = paintable(scene, cells, tile);
  const lowest = brushLayerOf(art.layers);
  const painted = allowed.map((cell): CellArt => {
    if (!sprite) return { ...cell, depicts: BLANK, sprites: [] };
    const { sprites } = cellArtAt(art, cell);
    const ground = sprites.findLastIndex((each) => each && isOpaque(each));
    const wanted = isOpaque(sprite) ? ground : Math.max(ground + 1, sprites.findLastIndex(Boolean));
    const layer = Math.min(Math.max(wanted, lowest), MAX_LAYERS);
    return { ...cell, depicts: symbol, sprites: [...sprites.slice(0, layer), sprite] };
  });
  const rows = rewritten(scene.rows, sizeOf(scene), allowed, () => symbol);
  const next = withCellArt(art, sizeOf(scene), painted);
  if (next.sprites.length > MAX_SPRITES) return scene;
  const prices = pricesWith(scene, allowed, tile);
  return rows === scene.rows && prices === scene.prices && next === art
    ? scene
    : { ...scene, rows, prices, art: next === NO_ART ? undefined : next };
}

/** The cells that are joined to one by their sides, and are and look the same. */
export function regionAt(scene: GridScene, first: Point): Point[] {
  const { rows, art: { layers, depicts } = NO_ART } = scene;
  const lookOf = ({ x, y }: Point): string => {
    const tile = rows[y]?.[x];
    const top = depicts[y]?.[x] === tile && layers.findLast((layer) => (layer.rows[y]?.[x] ?? BLANK) !== BLANK);
    return `${tileAt(scene, { x, y })} ${top ? top.rows[y]?.[x] : BLANK}`;
  };
  const [look, { width }] = [lookOf(first), sizeOf(scene)];
  const region = isInside(scene, first) ? [first] : [];
  const seen = new Set([first.y * width + first.x]);
  for (const { x, y } of region) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      const index = next.y * width + next.x;
      if (region.length >= MOST_CELLS_FILLED || !isInside(scene, next) || seen.has(index)) continue;
      seen.add(index);
      if (lookOf(next) === look) region.push(next);
    }
  }
  return region;
}

function withArt(scene: GridScene, changes: Partial<Art>): GridScene {
  const art = { ...NO_ART, ...scene.art, ...changes };
  const isEmpty = !art.ground && !art.editor && art.sheets.every(({ name }) => !name);
  return { ...scene, art: isEmpty ? undefined : art };
}

export const dress = (scene: GridScene, ground: BuiltInFloor | undefined): GridScene => withArt(scene, { ground });

export function withSheet(scene: GridScene, slot: number, sheet: SpriteSheet): GridScene {
  if (slot >= MAX_SHEETS) return scene;
  const { sheets } = scene.art ?? NO_ART;
  const length = Math.max(sheets.length, slot + 1);
  return withArt(scene, { sheets: Array.from({ length }, (_, i) => (i === slot ? sheet : (sheets[i] ?? EMPTY_SLOT))) });
}

/** Its sprites go too, or the next image in its slot would show in their place. */
export function withoutSheet(scene: GridScene, slot: number): GridScene {
  const { art = NO_ART } = scene;
  const isKept = (sprite: Sprite | null): boolean => sprite?.sheet !== slot;
  const cells = art.depicts.flatMap((row, y) =>
    Array.from(row).flatMap((_, x): CellArt[] => {
      const cell = cellArtAt(art, { x, y });
      if (cell.sprites.every(isKept)) return [];
      const sprites = cell.sprites.map((sprite) => (isKept(sprite) ? sprite : null));
      return [{ x, y, sprites, depicts: sprites.some(Boolean) ? cell.depicts : BLANK }];
    }),
  );
  const { layers, depicts } = withCellArt(art, sizeOf(scene), cells);
  const cleared = layers.map((layer) => ({ ...layer, objects: layer.objects.filter(isKept) }));
  return withSheet(withArt(scene, { layers: cleared, depicts }), slot, EMPTY_SLOT);
}

/** The art stands for these tiles from now on, wherever it has anything to show. */
export function depicting(art: Art, rows: readonly string[]): Art {
  const masked = (mask: string, y: number): string =>
    mask.includes(BLANK) ? mask.replace(/[^-]/g, (_, x: number) => rows[y]?.[x] ?? BLANK) : (rows[y] ?? '');
  return { ...art, depicts: art.depicts.map(masked) };
}

/** `index` counts a sheet's frames in reading order. A tile list keeps six digits. */
export function frameOf({ columns, rows, grid }: SpriteSheet, index: number): number[] {
  const [left = 0, top = 0, right = 1 / columns, bottom = 1 / rows, across = right, down = bottom] = grid ?? [];
  const [x, y] = [(index % columns) * across, Math.floor(index / columns) * down];
  return [left + x, top + y, right + x, bottom + y].map((share) =>
    Number(clamp(share, -MAX_MAGNITUDE, MAX_MAGNITUDE).toPrecision(6)),
  );
}

/** The frame nearest to a point, given in shares of the image. */
export function frameIndexAt({ columns, rows, grid }: SpriteSheet, { x, y }: Point): number {
  const [left = 0, top = 0, , , across = 1 / columns, down = 1 / rows] = grid ?? [];
  const within = (at: number, count: number): number => clamp(Math.floor(at), 0, count - 1);
  return within((y - top) / down, rows) * columns + within((x - left) / across, columns);
}
