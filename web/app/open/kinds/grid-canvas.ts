// Draws a reading in the board's colours, with the file's own symbols in the cells where there is room.

import { costText } from '../../../board/appearance';
import { type Theme, themeAt } from '../../../board/tint';
import type { Size } from '../../../engine/api/arguments';
import type { Part } from '../../../import/reading';
import { MARKERS } from '../../../scene/scene';
import { putOn, Raster, strideFor } from '../../../spaces/grid/drawing/raster';
import { sizeOf, type TileMap, tileAt } from '../../../spaces/grid/scene';

/** In pixels of the canvas, which is shown at about half its size. */
const ROOM = { width: 960, height: 720 };
const LARGEST_CELL = 96;
const SMALLEST_RULED_CELL = 14;
const SMALLEST_LETTERED_CELL = 32;
const SMALLEST_MARKER_RADIUS = 9;

export interface MapPreview {
  readonly map: TileMap;
  readonly parts: readonly Part[];
  /** Its cells are tinted, to show where it is. */
  readonly stressed: Part | undefined;
}

interface Surface extends Size {
  readonly context: CanvasRenderingContext2D;
  readonly theme: Theme;
  /** The side of a cell. */
  readonly side: number;
}

function stress({ image, stride }: Raster, { width, theme }: Surface, part: Part): void {
  const accent = theme('accent');
  for (let pixel = 0; pixel < image.width * image.height; pixel++) {
    if (!part.has((Math.floor(pixel / image.width) * width + (pixel % image.width)) * stride)) continue;
    for (const [channel, value] of accent.entries()) {
      image.data[4 * pixel + channel] = 0.7 * (image.data[4 * pixel + channel] ?? 0) + 0.3 * value;
    }
  }
}

function rule({ context, theme, side, width, height }: Surface): void {
  context.fillStyle = `rgb(${theme('muted').join(' ')} / 0.16)`;
  for (let x = 1; x < width; x++) context.fillRect(x * side - 1, 0, 2, height * side);
  for (let y = 1; y < height; y++) context.fillRect(0, y * side - 1, width * side, 2);
}

function letter({ context, theme, side, width, height }: Surface, { map, parts }: MapPreview): void {
  const lettered = parts.filter(({ face }) => face);
  context.font = `${0.4 * side}px ui-monospace, Menlo, Consolas, monospace`;
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const tile = tileAt(map, { x, y });
    const face = lettered.findLast((part) => part.has(cell))?.face ?? (typeof tile === 'number' && costText(tile));
    context.fillStyle = map.rows[y]?.[x] === '#' ? '#b4bbc9' : `rgb(${theme('muted')})`;
    if (face) context.fillText(face, (x + 0.5) * side, (y + 0.52) * side, 0.85 * side);
  }
}

function mark({ context, theme, side }: Surface, map: TileMap): void {
  const radius = Math.max(SMALLEST_MARKER_RADIUS, 0.42 * side);
  context.font = `700 ${1.15 * radius}px system-ui, sans-serif`;
  for (const marker of MARKERS) {
    const [x, y] = [(map[marker].x + 0.5) * side, (map[marker].y + 0.5) * side];
    context.fillStyle = `rgb(${theme(marker)})`;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = `rgb(${theme('on-marker')})`;
    context.fillText(marker === 'start' ? 'S' : 'G', x, y + 0.06 * radius);
  }
}

/** The canvas must be in the page, to have a theme. */
export function drawPreview(canvas: HTMLCanvasElement, preview: MapPreview): void {
  const { map, stressed } = preview;
  const size = sizeOf(map);
  const fitted = Math.min(ROOM.width / size.width, ROOM.height / size.height, LARGEST_CELL);
  const side = fitted < 1 ? fitted : Math.ceil(fitted);
  Object.assign(canvas, { width: Math.ceil(size.width * side), height: Math.ceil(size.height * side) });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  Object.assign(context, { imageSmoothingEnabled: false, textAlign: 'center', textBaseline: 'middle' });
  const surface = { ...size, context, side, theme: themeAt(canvas) };

  const cells = { x: 0, y: 0, ...size };
  const raster = new Raster(cells, strideFor(cells, side), surface.theme);
  raster.showTiles(map);
  if (stressed) stress(raster, surface, stressed);
  context.drawImage(putOn(document.createElement('canvas'), raster), 0, 0, canvas.width, canvas.height);
  if (side >= SMALLEST_RULED_CELL) rule(surface);
  if (side >= SMALLEST_LETTERED_CELL) letter(surface, preview);
  mark(surface, map);
}
