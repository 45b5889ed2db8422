// Marks and texts where there is no style sheet: as SVG, and on a canvas.

import type { Mark } from '../board/appearance';
import { rgbOf, type Theme, type Tint } from '../board/tint';
import type { Box } from '../board/viewport';
import type { Point } from '../engine';
import { type FigureText, type Piece, turnOf } from './figure';
import { escapeMarkup, tag } from './markup';

export const colourOf = (tint: Tint, theme: Theme): string => `rgb(${rgbOf(tint, theme)})`;

export function markTag({ d, fill, stroke, width, dash, transform, opacity }: Mark, theme: Theme, at?: Point): string {
  return tag('path', {
    d,
    fill: fill ? colourOf(fill, theme) : 'none',
    stroke: stroke && colourOf(stroke, theme),
    'stroke-width': width?.toFixed(3),
    'stroke-dasharray': dash,
    opacity,
    transform: [at && `translate(${at.x} ${at.y})`, transform].filter(Boolean).join(' ') || undefined,
  });
}

function labelTags(label: FigureText, theme: Theme): string {
  const { text, at, size, tint, isBold, isFlush, halo = 6 } = label;
  const place = {
    x: at.x.toFixed(1),
    y: (at.y + 0.35 * size).toFixed(1),
    'font-size': size,
    'text-anchor': isFlush ? 'start' : 'middle',
    transform: turnOf(label),
  };
  const outline = { stroke: colourOf('floor', theme), 'stroke-width': halo, 'paint-order': 'stroke' };
  return tag(
    'text',
    { ...place, fill: colourOf(tint, theme), ...(isBold ? { 'font-weight': 700 } : outline) },
    escapeMarkup(text),
  );
}

export const marksAsSvg = ({ marks }: Piece, theme: Theme): string =>
  marks.map((mark) => markTag(mark, theme)).join('');

export const labelsAsSvg = ({ labels }: Piece, theme: Theme): string =>
  labels.map((label) => labelTags(label, theme)).join('');

/** Labels come after all the lines, so that none is crossed out. */
export function figureAsSvg({ edges, nodes }: Record<'edges' | 'nodes', readonly Piece[]>, theme: Theme): string {
  const layers = [edges, nodes].flatMap((pieces) => [
    ...pieces.map((piece) => marksAsSvg(piece, theme)),
    ...pieces.map((piece) => labelsAsSvg(piece, theme)),
  ]);
  return tag('g', { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, layers.join(''));
}

/** What a figure lies on. */
export const cardTag = (box: Box, theme: Theme): string =>
  tag('rect', { ...box, rx: 10, fill: colourOf('floor', theme), stroke: colourOf('border', theme) });

export function createCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', settings) as CanvasRenderingContext2D;
}

/** A canvas of floor that shows a part of the plane, with a longer side of so many pixels. */
export function canvasOver({ x, y, width, height }: Box, side: number, theme: Theme): CanvasRenderingContext2D {
  const scale = side / Math.max(width, height);
  const context = createCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  context.fillStyle = colourOf('floor', theme);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  return context;
}

export function paintMark(context: CanvasRenderingContext2D, { d, fill, stroke, width = 1 }: Mark, theme: Theme): void {
  const path = new Path2D(d);
  if (fill) Object.assign(context, { fillStyle: colourOf(fill, theme) }).fill(path);
  if (stroke) Object.assign(context, { strokeStyle: colourOf(stroke, theme), lineWidth: width }).stroke(path);
}
