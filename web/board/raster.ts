// The board as pixels, for maps whose cells are too small to be elements.
import { SYMBOLS, type Tile, tileOf } from '../engine/tiles';
import type { Moment } from '../model/moment';
import { sizeOf } from '../scene/scene';
import type { Colour } from './palette';
import type { SurveyOverlay } from './survey-overlay';
import type { Window } from './viewport';

/** Beyond this, cells are sampled: a screen could not show them all anyway. */
const MOST_PIXELS = 1024 * 1024;

export const tileColour = (tile: Tile): Colour => (typeof tile === 'number' ? 'ground' : tile);

/** Turns any CSS colour into a pixel as ImageData holds it. */
function pixelOf(context: CanvasRenderingContext2D, css: string): number {
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  return new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
}

const average = (a: number, b: number): number => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);

export function drawRaster(
  canvas: HTMLCanvasElement,
  moment: Moment,
  cells: Window,
  cssOf: (colour: Colour) => string,
  overlay?: SurveyOverlay,
): void {
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return;
  const { scene, trace } = moment.run;
  const { width } = sizeOf(scene);
  const stride = Math.ceil(Math.sqrt((cells.width * cells.height) / MOST_PIXELS));
  const [columns, rows] = [Math.ceil(cells.width / stride), Math.ceil(cells.height / stride)];
  if (canvas.width !== columns || canvas.height !== rows) Object.assign(canvas, { width: columns, height: rows });

  const colour = (name: Colour): number => pixelOf(context, cssOf(name));
  // For each tile symbol: untouched, closed from the start, closed from the goal.
  const [plain, closed, closedBack] = [new Uint32Array(128), new Uint32Array(128), new Uint32Array(128)];
  const [forwardTint, backwardTint] = [colour(overlay?.colour ?? 'current'), colour('goal')];
  for (const symbol of SYMBOLS) {
    const code = symbol.charCodeAt(0);
    const tile = tileOf(symbol);
    const base = colour(tileColour(tile));
    plain[code] = base;
    closed[code] = average(base, forwardTint);
    closedBack[code] = average(base, average(base, backwardTint));
  }

  const image = context.createImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  const count = moment.phase === 'before' || overlay ? 0 : moment.count;
  const [forward, backward] = count > 0 ? [trace?.reached(0), trace?.reached(1)] : [];
  for (let row = 0, pixel = 0; row < rows; row++) {
    const y = cells.y + row * stride;
    const symbols = scene.rows[y] ?? '';
    for (let column = 0, x = cells.x; column < columns; column++, x += stride) {
      const index = y * width + x;
      let table = plain;
      // Unreached is 0, which wraps round to more than any count.
      if (forward && ((forward[index] ?? 0) - 1) >>> 0 < count) table = closed;
      else if (backward && ((backward[index] ?? 0) - 1) >>> 0 < count) table = closedBack;
      // A fixed pattern of dots shows the shades in between.
      else if (overlay && overlay.heat(index) * 5 > (column + 2 * row) % 5) table = closed;
      pixels[pixel++] = table[symbols.charCodeAt(x)] ?? 0;
    }
  }
  const frontier = [colour('start'), colour('accent')];
  for (const { cell, side } of count > 0 ? moment.open : []) {
    const [column, row] = [Math.floor((cell.x - cells.x) / stride), Math.floor((cell.y - cells.y) / stride)];
    if (column >= 0 && column < columns && row >= 0 && row < rows) pixels[row * columns + column] = frontier[side] ?? 0;
  }
  context.putImageData(image, 0, 0);
}
