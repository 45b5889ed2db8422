// The board as pixels, for maps whose cells are too small to be elements.
import type { Point, Trace, TraceEvent } from '../engine';
import { indexOf } from '../engine/checks';
import { SYMBOLS, type Tile, tileOf } from '../engine/tiles';
import { type Moment, SIDES } from '../model/moment';
import { sizeOf } from '../scene/scene';
import type { Colour } from './palette';
import type { SurveyOverlay } from './survey-overlay';
import type { Window } from './viewport';

/** Beyond this, cells are sampled: a screen could not show them all anyway. */
export const MOST_PIXELS = 1024 * 1024;
/** For a longer jump it is quicker to paint every cell. */
const MOST_EVENTS_REPLAYED = 10_000;

export const tileColour = (tile: Tile): Colour => (typeof tile === 'number' ? 'ground' : tile);

/** Turns any CSS colour into a pixel as ImageData holds it. */
function pixelOf(context: CanvasRenderingContext2D, css: string): number {
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  return new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
}

const average = (a: number, b: number): number => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);

/** A window of a map as pixels. Between two steps of one search, only the cells that changed are painted again. */
class Bitmap {
  readonly image: ImageData;
  readonly #stride: number;
  readonly #pixels: Int32Array;
  readonly #tiles: Int32Array;
  #shown: { trace: Trace | undefined; count: number; open: TraceEvent[] } | undefined;

  /** `colours` has a pixel for each tile symbol. */
  constructor(
    readonly map: readonly string[],
    readonly key: string,
    private readonly cells: Window,
    colours: Int32Array,
  ) {
    const stride = Math.ceil(Math.sqrt((cells.width * cells.height) / MOST_PIXELS));
    const [columns, rows] = [Math.ceil(cells.width / stride), Math.ceil(cells.height / stride)];
    this.#stride = stride;
    this.image = new ImageData(columns, rows);
    this.#pixels = new Int32Array(this.image.data.buffer);
    this.#tiles = new Int32Array(columns * rows);
    for (let row = 0; row < rows; row++) {
      paintTiles(this.#line(this.#tiles, row), map[cells.y + row * stride] ?? '', cells.x, stride, colours);
    }
  }

  showOverlay(overlay: SurveyOverlay, tint: number): void {
    this.#shown = undefined;
    this.#eachRow((line, first, row) => {
      for (let column = 0; column < line.length; column++) {
        // A fixed pattern of dots shows the shades in between.
        const isDot = overlay.heat(first + column * this.#stride) * 5 > (column + 2 * row) % 5;
        if (isDot) line[column] = average(line[column] ?? 0, tint);
      }
    });
  }

  /** `tints` and `frontier` have a colour for each side. */
  showSearch(moment: Moment, tints: number[], frontier: number[]): void {
    const trace = moment.phase === 'before' ? undefined : moment.run.trace;
    const { count } = moment;
    const tint = (line: Int32Array, first: number): void => {
      for (const side of SIDES) {
        const reached = trace?.reached(side);
        if (reached) tintReached(line, reached, first, this.#stride, count, tints[side] ?? 0);
      }
    };
    const shown = this.#shown;
    if (trace && shown?.trace === trace && this.#stride === 1 && Math.abs(count - shown.count) < MOST_EVENTS_REPLAYED) {
      const repaint = ({ cell }: TraceEvent): void => {
        const pixel = this.#pixelAt(cell);
        if (pixel < 0) return;
        this.#pixels[pixel] = this.#tiles[pixel] ?? 0;
        tint(this.#pixels.subarray(pixel, pixel + 1), indexOf(trace, cell));
      };
      shown.open.forEach(repaint);
      for (let i = Math.min(count, shown.count); i < Math.max(count, shown.count); i++) repaint(trace.event(i));
    } else this.#eachRow(tint);

    const open = trace ? moment.open : [];
    for (const { cell, side } of open) this.#pixels[this.#pixelAt(cell)] = frontier[side] ?? 0;
    this.#shown = { trace, count, open };
  }

  /** -1 outside the window. */
  #pixelAt({ x, y }: Point): number {
    const { width, height } = this.image;
    const [column, row] = [
      Math.floor((x - this.cells.x) / this.#stride),
      Math.floor((y - this.cells.y) / this.#stride),
    ];
    return column >= 0 && column < width && row >= 0 && row < height ? row * width + column : -1;
  }

  #line(pixels: Int32Array, row: number): Int32Array {
    return pixels.subarray(row * this.image.width, (row + 1) * this.image.width);
  }

  /** Begins again from the bare tiles. `first` is the index of a row's first cell. */
  #eachRow(paint: (line: Int32Array, first: number, row: number) => void): void {
    this.#pixels.set(this.#tiles);
    for (let row = 0; row < this.image.height; row++) {
      const first = indexOf(sizeOf({ rows: this.map }), { x: this.cells.x, y: this.cells.y + row * this.#stride });
      paint(this.#line(this.#pixels, row), first, row);
    }
  }
}

// These two loops stand alone so that they are compiled within the first frame.
function paintTiles(line: Int32Array, symbols: string, first: number, stride: number, colours: Int32Array): void {
  for (let i = 0; i < line.length; i++) line[i] = colours[symbols.charCodeAt(first + i * stride)] ?? 0;
}

function tintReached(
  line: Int32Array,
  reached: Uint32Array,
  first: number,
  stride: number,
  count: number,
  tint: number,
): void {
  for (let i = 0; i < line.length; i++) {
    const when = (reached[first + i * stride] ?? 0) | 0;
    if (when !== 0 && when <= count) line[i] = average(line[i] ?? 0, tint);
  }
}

const bitmaps = new WeakMap<HTMLCanvasElement, Bitmap>();

export function drawRaster(
  canvas: HTMLCanvasElement,
  moment: Moment,
  cells: Window,
  cssOf: (colour: Colour) => string,
  overlay?: SurveyOverlay,
): void {
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return;
  const colour = (name: Colour): number => pixelOf(context, cssOf(name));
  const colours = new Int32Array(128);
  for (const symbol of SYMBOLS) colours[symbol.charCodeAt(0)] = colour(tileColour(tileOf(symbol)));
  const tints = [colour(overlay?.colour ?? 'current'), average(colour('floor'), colour('goal'))];
  const frontier = [colour('start'), colour('accent')];

  const { rows } = moment.run.scene;
  const key = `${[Object.values(cells), colours, tints]}`;
  let bitmap = bitmaps.get(canvas);
  if (bitmap?.map !== rows || bitmap.key !== key) bitmap = new Bitmap(rows, key, cells, colours);
  bitmaps.set(canvas, bitmap);
  if (overlay) bitmap.showOverlay(overlay, tints[0] ?? 0);
  else bitmap.showSearch(moment, tints, frontier);

  const { width, height } = bitmap.image;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.putImageData(bitmap.image, 0, 0);
}
