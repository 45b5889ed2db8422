// The board as pixels, for cells too small to draw one by one. Where a pixel covers several, each leaves its mark.

import { appearanceOf, BANDS, OVERLAY_SHARE, type PlaceData } from '../../../board/appearance';
import { isFaded, levelOf, type Snapshot } from '../../../board/snapshot';
import { rgbOf, type Theme } from '../../../board/tint';
import { type Box, clamp } from '../../../board/viewport';
import type { Side, Trace } from '../../../engine';
import { PRICED, tileOf } from '../../../engine/grid/tiles';
import { SIDES } from '../../../playback/moment';
import { isSame } from '../../../scene/scene';
import type { Artwork } from '../art/artwork';
import { type Ground, groundOf } from '../ground';
import { type ShownLayer, stateAt } from '../layers/states';
import { readPrices } from '../prices';
import { sizeOf, type Terrain } from '../scene';
import type { GridSnapshot } from '../snapshot';

const MOST_PIXELS = 1024 * 1024;
/** How much of the wall's colour a pixel takes for a single wall among its cells. */
const FAINTEST_WALL = 0.35;
/** A maze is about half wall everywhere, and would be one flat grey. */
const WALL_CONTRAST = 3;
const FRONTIER_PIXELS = 2;
const NEVER = 0xffffffff;

const NAMED = '.#D~^';
const SHADES = 33;

/** What a pixel can show: a tile with a name, art, or a shade of ground. */
const LOOKS: readonly Omit<PlaceData, 'scale'>[] = [
  ...Array.from(NAMED, (symbol) => ({ tile: tileOf(symbol) })),
  { tile: 'floor', isOnArt: true },
  ...Array.from({ length: SHADES }, (_, band) => ({ tile: 1, shade: band / (SHADES - 1) })),
];
const [WALL, FLOOR, ON_ART] = [NAMED.indexOf('#'), NAMED.indexOf('.'), NAMED.length];
/** Stands for a look that the cell's price decides. */
const BY_PRICE = LOOKS.length;

const lookOfCost = ({ shadeOf }: Ground, cost: number): number =>
  ON_ART + 1 + Math.round(Math.min(1, shadeOf(cost)) * (SHADES - 1));

/** By the symbol's character code. */
const looksOn = (ground: Ground): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, code) => {
    const symbol = String.fromCharCode(code);
    return symbol === PRICED ? BY_PRICE : /\d/.test(symbol) ? lookOfCost(ground, +symbol) : NAMED.indexOf(symbol);
  });

/** Pixels are 32-bit words, as ImageData holds them. `share` is out of 256, and the first keeps its alpha. */
function blend(a: number, b: number, share: number): number {
  const redBlue = ((a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share) >>> 8;
  const green = ((a & 0xff00) * (256 - share) + (b & 0xff00) * share) >>> 8;
  return (a & 0xff000000) | (redBlue & 0xff00ff) | (green & 0xff00);
}

/** How many cells go to a pixel's side, so that the screen shows every pixel. */
export function strideFor({ width, height }: Box, pixelsACell: number): number {
  return Math.ceil(Math.max(1 / pixelsACell, Math.sqrt((width * height) / MOST_PIXELS)) - 1e-9);
}

/** A window of a map as pixels. It keeps what the tiles and the trace give, so a step is one quick pass. */
export class Raster {
  readonly image: ImageData;
  readonly #pixels: Int32Array;
  /** For each pixel: a tile to show, and how much wall to lay over it. */
  readonly #tiles: Uint8Array;
  readonly #walls: Uint16Array;
  readonly #bare: Int32Array;
  /** For each pixel: after how many events the search reaches it, and its colour from then on. */
  readonly #reachedAt: Uint32Array;
  readonly #reached: Int32Array;
  readonly #colours = new Map<string, Int32Array>();
  #artwork: Artwork | undefined;
  #terrain: Terrain | undefined;
  #trace: Trace | undefined;
  #round = 0;
  #shown: ShownLayer | undefined;

  constructor(
    readonly cells: Box,
    readonly stride: number,
    private readonly theme: Theme,
  ) {
    this.image = new ImageData(Math.ceil(cells.width / stride), Math.ceil(cells.height / stride));
    this.#pixels = new Int32Array(this.image.data.buffer);
    const { length } = this.#pixels;
    this.#tiles = new Uint8Array(length);
    this.#walls = new Uint16Array(length);
    this.#bare = new Int32Array(length);
    this.#reachedAt = new Uint32Array(length);
    this.#reached = new Int32Array(length);
  }

  showTiles(terrain: Terrain, artwork?: Artwork): void {
    const ground = groundOf(terrain);
    const isAlike = artwork === this.#artwork && this.#terrain && groundOf(this.#terrain).ramp === ground.ramp;
    const last = isAlike ? this.#terrain : undefined;
    if (!last) this.#trace = undefined;
    [this.#artwork, this.#terrain] = [artwork, terrain];
    const { cells, stride } = this;
    const { rows, prices } = terrain;
    const isNew = (y: number): boolean =>
      rows[y] !== last?.rows[y] || (prices?.[y] ?? '') !== (last?.prices?.[y] ?? '');
    const looks = looksOn(ground);
    for (let line = 0; terrain !== last && line < this.image.height; line++) {
      const top = cells.y + line * stride;
      const covered = rows.slice(top, Math.min(top + stride, cells.y + cells.height));
      if (covered.some((_, i) => isNew(top + i))) this.#readTiles(terrain, covered, line, looks);
    }
    this.#pixels.set(this.#bare);
  }

  show(snapshot: GridSnapshot): void {
    const { moment, overlay } = snapshot;
    const { scene, trace } = moment.run;
    this.showTiles(scene, snapshot.artwork);
    if (overlay) this.#showOverlay(snapshot, overlay);
    if (trace && moment.phase !== 'before') this.#showSearch(snapshot, trace);
  }

  /** The colour of each look under these facts. */
  #coloursWith(data: Partial<PlaceData>): Int32Array {
    const key = JSON.stringify(data);
    const colours =
      this.#colours.get(key) ??
      Int32Array.from(LOOKS, (look) => {
        const { fill, opacity = 1 } = appearanceOf({ ...look, scale: 0, ...data });
        const [red, green, blue] = rgbOf(fill, this.theme);
        return ((255 * opacity) << 24) | (blue << 16) | (green << 8) | red;
      });
    this.#colours.set(key, colours);
    return colours;
  }

  #colourAt(pixel: number, colours: Int32Array | undefined): number {
    const walls = this.#walls[pixel] ?? 0;
    const colour = colours?.[this.#tiles[pixel] ?? 0] ?? 0;
    return walls === 0 ? colour : blend(colour, colours?.[WALL] ?? 0, walls);
  }

  #readTiles(terrain: Terrain, rows: string[], line: number, looks: Uint8Array): void {
    const { cells, stride } = this;
    const ground = groundOf(terrain);
    const costs = rows.map((_, y) => readPrices(terrain.prices, cells.y + line * stride + y));
    const colours = this.#coloursWith({});
    for (let left = 0, pixel = line * this.image.width; left < cells.width; left += stride, pixel++) {
      const right = Math.min(left + stride, cells.width);
      let walls = 0;
      let shown = FLOOR;
      for (let y = 0; y < rows.length; y++) {
        const row = rows[y] ?? '';
        for (let x = left; x < right; x++) {
          const tile = looks[row.charCodeAt(cells.x + x)] ?? FLOOR;
          if (tile === WALL) walls++;
          else if (tile !== FLOOR) shown = tile === BY_PRICE ? lookOfCost(ground, costs[y]?.[cells.x + x] ?? 0) : tile;
        }
      }
      if (this.#artwork?.covers(cells.x + left, cells.y + line * stride)) [shown, walls] = [ON_ART, 0];
      this.#tiles[pixel] = shown;
      const cover = walls / (rows.length * (right - left));
      this.#walls[pixel] =
        walls && 256 * clamp(0.5 + WALL_CONTRAST * (cover - 0.5), FAINTEST_WALL, cover < 1 ? 0.85 : 1);
      this.#bare[pixel] = this.#colourAt(pixel, colours);
    }
  }

  /** Calls `visit` with the index of each cell in the window, and its pixel. */
  #eachCell(mapWidth: number, visit: (index: number, pixel: number) => void): void {
    const { cells, stride } = this;
    for (let y = 0; y < cells.height; y++) {
      const first = (cells.y + y) * mapWidth + cells.x;
      let pixel = Math.floor(y / stride) * this.image.width;
      for (let left = 0; left < cells.width; left += stride, pixel++) {
        for (let x = left, right = Math.min(left + stride, cells.width); x < right; x++) visit(first + x, pixel);
      }
    }
  }

  #showOverlay({ moment }: GridSnapshot, overlay: NonNullable<Snapshot['overlay']>): void {
    const heats = Array.from({ length: BANDS + 1 }, (_, band) => this.#coloursWith({ heat: band / BANDS }));
    const fault = this.#coloursWith({ isFault: true });
    const faults: number[] = [];
    this.#eachCell(sizeOf(moment.run.scene).width, (index, pixel) => {
      if (overlay.isFault(index)) faults.push(pixel);
      else if (!Number.isNaN(overlay.value(index)))
        this.#pixels[pixel] = this.#colourAt(pixel, heats[Math.round(overlay.heat(index) * BANDS)]);
    });
    for (const pixel of faults) this.#pixels[pixel] = this.#colourAt(pixel, fault);
  }

  #shows(layer: number | undefined): boolean {
    return typeof this.#shown !== 'number' || layer === this.#shown;
  }

  /** Each cell that a search reaches is open or closed from then on. */
  #readReached(trace: Trace): void {
    const [reachedAt, cells] = [this.#reachedAt, trace.width * trace.height];
    for (const reached of SIDES.flatMap((side) => trace.reached(side) ?? [])) {
      for (let first = 0; first < reached.length; first += cells) {
        if (!this.#shows(first / cells)) continue;
        this.#eachCell(trace.width, (index, pixel) => {
          const count = reached[first + index] ?? 0;
          if (count !== 0 && count < (reachedAt[pixel] ?? 0)) reachedAt[pixel] = count;
        });
      }
    }
  }

  /** Not so where a beam drops cells or a round forgets them: there only the round's expansions count. */
  #readExpanded(trace: Trace, round: number): void {
    const { cells, stride } = this;
    for (let index = round + 1; index < trace.length && trace.kindAt(index) !== 'round'; index++) {
      if (trace.kindAt(index) !== 'take') continue;
      const cell = trace.placeOf(trace.nodeAt(index));
      const [x, y] = [cell.x - cells.x, cell.y - cells.y];
      if (x < 0 || y < 0 || x >= cells.width || y >= cells.height || !this.#shows(cell.layer)) continue;
      const pixel = Math.floor(y / stride) * this.image.width + Math.floor(x / stride);
      if (this.#reachedAt[pixel] === NEVER) this.#reachedAt[pixel] = index + 1;
    }
  }

  #readTrace(trace: Trace, round: number, fades: boolean): void {
    const reachedAt = this.#reachedAt.fill(NEVER);
    if (trace.rules.deepens || trace.rules.beamWidth) this.#readExpanded(trace, round);
    else this.#readReached(trace);
    const bandsOf = (side: Side): Int32Array[] =>
      Array.from({ length: BANDS + 1 }, (_, band) =>
        this.#coloursWith({ state: 'closed', side, level: (band + 0.5) / BANDS, isFaded: fades }),
      );
    const bands = SIDES.map(bandsOf);
    reachedAt.forEach((count, pixel) => {
      if (count === NEVER) return;
      const band = Math.min(BANDS, Math.floor(levelOf(trace, trace.gAt(count - 1)) * BANDS));
      this.#reached[pixel] = this.#colourAt(pixel, bands[trace.sideAt(count - 1)]?.[band]);
    });
    [this.#trace, this.#round] = [trace, round];
  }

  #showSearch(snapshot: GridSnapshot, trace: Trace): void {
    const { moment, scale, overlay, shown } = snapshot;
    const round = moment.round?.index ?? 0;
    const isKnown = trace === this.#trace && round === this.#round && shown === this.#shown;
    this.#shown = shown;
    if (!isKnown) this.#readTrace(trace, round, isFaded(snapshot, 'closed'));
    const [pixels, reachedAt, reached, { count }] = [this.#pixels, this.#reachedAt, this.#reached, moment];
    for (let pixel = 0; pixel < pixels.length; pixel++) {
      if ((reachedAt[pixel] ?? 0) > count) continue;
      const colour = reached[pixel] ?? 0;
      pixels[pixel] = overlay ? blend(colour, pixels[pixel] ?? 0, Math.round(256 * OVERLAY_SHARE)) : colour;
    }

    const { cells, stride } = this;
    const { width, height } = this.image;
    const frontier = SIDES.map(
      (side) => this.#coloursWith({ state: 'open', side, isFaded: isFaded(snapshot, 'open') })[FLOOR] ?? 0,
    );
    const size = Math.max(1, Math.round(FRONTIER_PIXELS / (scale * stride)));
    for (const { cell, place, side } of trace.open(count)) {
      const isOutranked = shown === 'all' && moment.phase === 'after' && !isSame(stateAt(moment, shown, cell), place);
      if (isOutranked || !this.#shows(place.layer)) continue;
      const [left, top] = [Math.floor((cell.x - cells.x) / stride), Math.floor((cell.y - cells.y) / stride)];
      if (left < 0 || left >= width || top < 0) continue;
      for (let y = top; y < Math.min(top + size, height); y++) {
        pixels.fill(frontier[side] ?? 0, y * width + left, y * width + Math.min(left + size, width));
      }
    }
  }
}

export function putOn(canvas: HTMLCanvasElement, { image }: Raster): HTMLCanvasElement {
  const { width, height } = image;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}
