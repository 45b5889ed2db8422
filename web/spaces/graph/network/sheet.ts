// One layer of a network on a canvas. Playing adds to what is there and panning moves it, so neither redraws the map.
import { type Theme, themeAt } from '../../../board/tint';
import type { Box } from '../../../board/viewport';
import { colourOf, createCanvas } from '../../../diagram/painting';
import { type Layer, type Stroke, strokesOf } from './layers';
import type { Network } from './network';

/** As many as are drawn well within a frame. A larger map takes several, and the last drawing stays meanwhile. */
const LINES_A_FRAME = 2500;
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
    // Many short paths are drawn faster than one long one.
    for (const line of lines) {
      const { points } = network.line(line);
      context.beginPath();
      for (let i = 0; i < points.length; i += 2)
        context.lineTo((points[i] as number) * scale, (points[i + 1] as number) * scale);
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
  #key: readonly unknown[] = [];
  #drawn = 0;
  readonly #context = createCanvas(0, 0);

  get canvas(): HTMLCanvasElement {
    return this.#context.canvas;
  }

  leadsTo({ key, layer }: Order): boolean {
    return (
      this.#drawn <= layer.shown && key.length === this.#key.length && key.every((part, i) => part === this.#key[i])
    );
  }

  begin({ key, sight: { area, scale } }: Order): void {
    const { canvas } = this;
    const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const density = ratio * scale;
    [this.#key, this.#drawn] = [key, 0];
    [canvas.width, canvas.height] = [Math.ceil(area.width * density), Math.ceil(area.height * density)];
    canvas.className = 'placed';
    canvas.style.cssText = `--x:${area.x};--y:${area.y};--across:${canvas.width / density};--down:${canvas.height / density}`;
    this.#context.setTransform(ratio, 0, 0, ratio, -area.x * density, -area.y * density);
  }

  /** Returns whether it is complete. */
  advance(network: Network, { layer, sight }: Order, theme: Theme): boolean {
    const { strokes, end } = strokesOf(network, layer, sight, this.#drawn, LINES_A_FRAME);
    paintStrokes(this.#context, network, strokes, sight.scale, theme);
    this.#drawn = end;
    return end === layer.shown;
  }

  free(): void {
    this.canvas.width = 0;
    this.#key = [];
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

  #work(order: Order, theme: Theme): void {
    cancelAnimationFrame(this.#frame);
    const drawing = this.#front.leadsTo(order) ? this.#front : this.#back;
    if (!drawing.leadsTo(order)) drawing.begin(order);
    const isComplete = drawing.advance(this.network, order, theme);
    if (drawing === this.#back && (isComplete || !this.host.firstChild)) {
      [this.#front, this.#back] = [this.#back, this.#front];
      this.host.replaceChildren(drawing.canvas);
      this.#back.free();
    }
    this.host.toggleAttribute('data-drawing', !isComplete);
    if (!isComplete && this.host.isConnected) this.#frame = requestAnimationFrame(() => this.#work(order, theme));
  }
}
