// A scene's art, ready to be drawn. The board, exported pictures and thumbnails all draw it from here.
import type { Point, Size } from '../../../engine/api/arguments';
import type { GridScene } from '../scene';
import { type Art, BLANK, type Sprite, spriteIndexOf } from './art';
import { builtInTile } from './built-in';
import { decode, pictureOf } from './images';

/** With more cells than this in view, a board shows its plain tiles. */
export const MOST_CELLS_WITH_ART = 512 * 512;
/** In cells. No more of a large tile than this reaches into other cells. */
const FURTHEST_REACH = 32;

export class Artwork {
  constructor(
    readonly art: Art,
    readonly rows: readonly string[],
    readonly bitmaps: readonly (ImageBitmap | undefined)[],
  ) {}

  /** Whether the art shows what a cell is. If not, its plain tile is drawn. */
  covers(x: number, y: number): boolean {
    const { ground, depicts } = this.art;
    // Plain floor would hide a large tile that reaches over it.
    const isBareFloor = this.rows[y]?.[x] === '.' && (depicts[y]?.[x] ?? BLANK) === BLANK;
    return ground !== undefined || isBareFloor || this.#isDepicted(x, y);
  }

  /** Fills a canvas with these cells. */
  draw(canvas: HTMLCanvasElement, cells: Point & Size, pixelsACell: number): void {
    const { art, rows, bitmaps } = this;
    canvas.width = cells.width * pixelsACell;
    canvas.height = cells.height * pixelsACell;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const put = (picture: OffscreenCanvas, x: number, y: number, place: readonly number[] = []): void => {
      const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = place;
      const p = pixelsACell;
      context.imageSmoothingEnabled = p * Math.hypot(a, b) < picture.width;
      context.setTransform(p * a, p * b, p * c, p * d, p * (x + e - cells.x), p * (y + f - cells.y));
      context.drawImage(picture, 0, 0, 1, 1);
    };
    const putSprite = (sprite: Sprite | undefined, x: number, y: number): void => {
      const bitmap = sprite && bitmaps[sprite.sheet];
      if (bitmap) put(pictureOf(sprite, bitmap), x, y, sprite.place);
    };
    const eachCell = (margin: number, visit: (x: number, y: number) => void): void => {
      for (let y = cells.y - margin; y < cells.y + cells.height + margin; y++) {
        for (let x = cells.x - margin; x < cells.x + cells.width + margin; x++) if (rows[y]?.[x]) visit(x, y);
      }
    };

    const { ground, sprites } = art;
    if (ground) eachCell(0, (x, y) => put(builtInTile(ground, rows, x, y, this.#standsOnFloor(x, y)), x, y));
    const reach = sprites.reduce((most, { place = [] }) => Math.max(most, ...place.map(Math.abs)), 0);
    for (const layer of art.layers) {
      eachCell(Math.min(Math.ceil(2 * reach), FURTHEST_REACH), (x, y) => {
        if (art.depicts[y]?.[x] === rows[y]?.[x]) putSprite(sprites[spriteIndexOf(layer.rows[y], x)], x, y);
      });
      for (const object of layer.objects) putSprite(object, 0, 0);
    }
  }

  /** A sprite stands for the cell's wall, door or trap, so the built-in one must not show through it. */
  #standsOnFloor(x: number, y: number): boolean {
    const { layers, sprites } = this.art;
    const hasSprite = layers.some(({ rows }) => sprites[spriteIndexOf(rows[y], x)]);
    return hasSprite && '#D^'.includes(this.rows[y]?.[x] ?? '.') && this.#isDepicted(x, y);
  }

  #isDepicted(x: number, y: number): boolean {
    const { depicts, layers, sprites } = this.art;
    const isAtHand = (sprite: Sprite | undefined): unknown => !sprite || this.bitmaps[sprite.sheet];
    return (
      depicts[y]?.[x] === this.rows[y]?.[x] && layers.every(({ rows }) => isAtHand(sprites[spriteIndexOf(rows[y], x)]))
    );
  }
}

const latest = new WeakMap<Art, Artwork>();

/** The same object while nothing that it shows has changed. Whoever calls it is told when an image has been decoded. */
export function artworkOf({ art, rows }: GridScene): Artwork | undefined {
  const bitmaps = art?.sheets.map((sheet) => decode(sheet).bitmap.value) ?? [];
  if (!art || !(art.ground || bitmaps.some(Boolean))) return undefined;
  const last = latest.get(art);
  const isCurrent = last?.rows === rows && bitmaps.every((bitmap, i) => bitmap === last.bitmaps[i]);
  const artwork = isCurrent ? last : new Artwork(art, rows, bitmaps);
  latest.set(art, artwork);
  return artwork;
}
