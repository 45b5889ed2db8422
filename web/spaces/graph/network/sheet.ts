// One layer of a network on a canvas. Playing adds to what is there and panning moves it, so neither redraws the map.
import { type Theme, themeAt } from '../../../board/tint';
import type { Box } from '../../../board/viewport';
import { colourOf, createCanvas } from '../../../diagram/painting';
import { type Layer, type Stroke, streetWidth, strokesOf } from './layers';
import type { Network } from './network';

/** As many of a pixel's width as are drawn well within a frame. A larger map takes several, and the last drawing stays meanwhile. */
const LINES_A_FRAME = 1500;
const FRAMES_TO_FINISH = 6;
/** Shorter paths take more calls, and longer ones are slower to fill. */
const LINES_A_PATH = 12;
/** More would cost memory and show nothing more. */
const MOST_PIXEL_RATIO = 2;

export interface Sight {
  readonly area: Box;
  readonly scale: number;
}

/** `context` counts in pixels from the map's corner. */
export function paintStrokes(
  context: CanvasRenderingContext2D,
  network: Network,
  strokes: readonly Stroke[],
  scale: number,
  theme: Theme,
): void {
  context.lineCap = context.lineJoin = 'round';
  for (const { lines, tint, width, isHalo } of strokes) {
    context.strokeStyle = colourOf(tint, theme);
    context.lineWidth = width;
    context.globalCompositeOperation = isHalo ? 'destination-over' : 'source-over';
    for (let first = 0; first < lines.length; first += LINES_A_PATH) {
      context.beginPath();
      for (const line of lines.slice(first, first + LINES_A_PATH)) {
        const { points } = network.line(line);
        context.moveTo((points[0] as number) * scale, (points[1] as number) * scale);
        for (let i = 2; i < points.length; i += 2)
          context.lineTo((points[i] as number) * scale, (points[i + 1] as number) * scale);
      }
      context.stroke();
    }
  }
  context.globalCompositeOperation = 'source-over';
}

interface Order {
  readonly layer: Layer;
  readonly sight: Sight;
  readonly key: readonly unknown[];
}

class Drawing {
  order: Order | undefined;
  #drawn = 0;
  readonly #context = createCanvas(0, 0);

  get canvas(): HTMLCanvasElement {
    return this.#context.canvas;
  }

  get linesLeft(): number {
    return this.order ? this.order.layer.shown - this.#drawn : 0;
  }

  /** Whether adding lines would make it so. */
  leadsTo({ key, layer }: Order): boolean {
    const own = this.order?.key;
    return this.#drawn <= layer.shown && key.length === own?.length && key.every((part, i) => part === own[i]);
  }

  begin(order: Order): void {
    const { canvas } = this;
    const { area, scale } = order.sight;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const density = ratio * scale;
    [this.order, this.#drawn] = [order, 0];
    [canvas.width, canvas.height] = [Math.ceil(area.width * density), Math.ceil(area.height * density)];
    canvas.className = 'placed';
    canvas.style.cssText = `--x:${area.x};--y:${area.y};--across:${canvas.width / density};--down:${canvas.height / density}`;
    this.#context.setTransform(ratio, 0, 0, ratio, -area.x * density, -area.y * density);
  }

  advance(network: Network, theme: Theme, most: number): void {
    if (!this.order) return;
    const { layer, sight } = this.order;
    const { strokes, end } = strokesOf(network, layer, sight, this.#drawn, most);
    paintStrokes(this.#context, network, strokes, sight.scale, theme);
    this.#drawn = end;
  }

  free(): void {
    if (this.order) this.canvas.width = 0;
    this.order = undefined;
  }
}

export class Sheet {
  #front = new Drawing();
  #back = new Drawing();
  #colours: { readonly changes: number; readonly theme: Theme } | undefined;
  #frame = 0;

  constructor(
    private readonly host: HTMLElement,
    private readonly network: Network,
  ) {}

  show(layer: Layer, sight: Sight, colourChanges: number): void {
    if (this.#colours?.changes !== colourChanges) this.#colours = { changes: colourChanges, theme: themeAt(this.host) };
    const key = [...layer.key, ...Object.values(sight.area), sight.scale, colourChanges, devicePixelRatio];
    this.#work({ layer, sight, key }, this.#colours.theme);
  }

  #work(latest: Order, theme: Theme): void {
    cancelAnimationFrame(this.#frame);
    const most = this.host.firstChild ? LINES_A_FRAME / streetWidth(this.network, latest.sight.scale) : Infinity;
    const drawing = this.#front.leadsTo(latest) ? this.#front : this.#back;
    // A short drawing is finished even if it is out of date, or none would ever be while a marker is dragged.
    const isNearlyDone = drawing.linesLeft > 0 && drawing.linesLeft < FRAMES_TO_FINISH * most;
    if (drawing.leadsTo(latest)) drawing.order = latest;
    else if (!isNearlyDone) drawing.begin(latest);
    drawing.advance(this.network, theme, most);
    if (drawing === this.#back && drawing.linesLeft === 0) {
      [this.#front, this.#back] = [this.#back, this.#front];
      this.host.replaceChildren(drawing.canvas);
    }
    const isDone = this.#front.order === latest && this.#front.linesLeft === 0;
    this.host.toggleAttribute('data-drawing', !isDone);
    if (isDone) this.#back.free();
    else if (this.host.isConnected) this.#frame = requestAnimationFrame(() => this.#work(latest, theme));
  }
}
