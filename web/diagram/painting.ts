// Marks and texts where there is no style sheet: as SVG, and on a canvas.

import type { Mark } from '../board/appearance';
import { rgbOf, type Theme, type Tint } from '../board/tint';
import type { Box } from '../board/viewport';
import type { Point } from '../engine';
import { type Figure, type FigureText, type Piece, turnOf } from './figure';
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
  const { text, at, size, tint, isBold, isFlush, angle } = label;
  const place = {
    x: at.x.toFixed(1),
    y: (at.y + 0.35 * size).toFixed(1),
    'font-size': size,
    'text-anchor': isFlush ? 'start' : 'middle',
    transform: turnOf(label),
  };
  const halo = {
    stroke: colourOf('floor', theme),
    'stroke-width': angle === undefined ? 6 : 3,
    'paint-order': 'stroke',
  };
  return tag(
    'text',
    { ...place, fill: colourOf(tint, theme), ...(isBold ? { 'font-weight': 700 } : halo) },
    escapeMarkup(text),
  );
}

export const marksAsSvg = ({ marks }: Piece, theme: Theme): string =>
  marks.map((mark) => markTag(mark, theme)).join('');

export const labelsAsSvg = ({ labels }: Piece, theme: Theme): string =>
  labels.map((label) => labelTags(label, theme)).join('');

/** Labels come after all the lines, so that none is crossed out. */
export function figureAsSvg({ edges, nodes }: Pick<Figure, 'edges' | 'nodes'>, theme: Theme): string {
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

export function paintMark(context: CanvasRenderingContext2D, { d, fill, stroke, width = 1 }: Mark, theme: Theme): void {
  const path = new Path2D(d);
  if (fill) Object.assign(context, { fillStyle: colourOf(fill, theme) }).fill(path);
  if (stroke) Object.assign(context, { strokeStyle: colourOf(stroke, theme), lineWidth: width }).stroke(path);
}
