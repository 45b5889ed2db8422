// A board as SVG that needs no style sheet. Its units are cells, with a cell's centre at its coordinates.
import { type Appearance, appearanceOf, type Mark, SMALLEST_DRAWN_CELL } from '../board/appearance';
import { factsOf, type Lens } from '../board/lens';
import { linesOf } from '../board/lines';
import { rgbOf, type Theme, type Tint } from '../board/tint';
import { contains, type Window } from '../board/viewport';
import type { Point } from '../engine';
import { sizeOf } from '../scene/scene';
import { hasAxes, ticks } from '../spaces/grid/drawing/axes';
import { LETTERS } from '../spaces/grid/drawing/pins';
import { putOn, Raster, strideFor } from '../spaces/grid/drawing/raster';
import { type Attributes, escapeMarkup, tag } from './markup';

/** A PNG has two pixels to each of the picture's. */
const DENSITY = 2;
const AXIS_TYPE = 10;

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

/** Relative to the cell's top left corner. */
function squareWith([a = 0, b = 0, c = 0, d = 0]: readonly number[]): string {
  const arc = (r: number, dx: number, dy: number): string => (r ? `a${r} ${r} 0 01${dx * r} ${dy * r}` : '');
  const side = (first: number, second: number): number => Number((1 - first - second).toFixed(2));
  return `m${a} 0h${side(a, b)}${arc(b, 1, 1)}v${side(b, c)}${arc(c, -1, 1)}h${-side(c, d)}${arc(d, -1, -1)}v${-side(d, a)}${arc(a, 1, -1)}z`;
}

export class SvgBoard {
  #raster: Raster | undefined;
  #art: string | undefined;

  constructor(
    private readonly cells: Window,
    private readonly theme: Theme,
  ) {}

  /** In pixels, with the board's top left corner at the origin. `id` tells it from other boards in the picture. */
  draw(lens: Lens<Point>, id: string): string {
    const { cells, theme } = this;
    const { scale } = lens;
    const [width, height] = [cells.width * scale, cells.height * scale];
    const drawn = scale < SMALLEST_DRAWN_CELL ? undefined : this.#appearances(lens);
    const frame = { width, height, rx: Math.min(10, 0.3 * scale + 2) };
    const inCells = (content: string): string =>
      tag(
        'g',
        {
          transform: `scale(${scale}) translate(${0.5 - cells.x} ${0.5 - cells.y})`,
          'stroke-linecap': 'round',
          'stroke-linejoin': 'round',
        },
        content,
      );
    const lines = linesOf(lens, cells).map((line) => markTag(line, theme));
    const texts = drawn?.flatMap(({ cell, texts }) =>
      texts.map(({ text, y, size, isMain }) =>
        this.#text(lens, { x: cell.x, y: cell.y + y - 0.5 }, size * scale, text, { 'font-weight': isMain && 700 }),
      ),
    );
    return [
      tag('clipPath', { id }, tag('rect', frame)),
      tag('rect', { ...frame, fill: colourOf('floor', theme), stroke: colourOf('border', theme), 'stroke-width': 2 }),
      tag(
        'g',
        { 'clip-path': `url(#${id})` },
        inCells(this.#artImage(lens) + (drawn ? this.#cells(drawn, scale) : this.#bitmap(lens)) + lines.join('')),
      ),
      ...(texts ?? []),
      this.#markers(lens),
    ].join('');
  }

  /** The same at every step. */
  #artImage({ artwork, scale }: Lens<Point>): string {
    if (!artwork) return '';
    if (this.#art === undefined) {
      const { x, y, width, height } = this.cells;
      const canvas = document.createElement('canvas');
      artwork.draw(canvas, this.cells, Math.ceil(scale * DENSITY));
      this.#art = tag('image', { href: canvas.toDataURL(), x: x - 0.5, y: y - 0.5, width, height });
    }
    return this.#art;
  }

  #appearances(lens: Lens<Point>): (Appearance & { cell: Point })[] {
    const { x, y, width, height } = this.cells;
    return Array.from({ length: width * height }, (_, i) => {
      const cell = { x: x + (i % width), y: y + Math.floor(i / width) };
      return { cell, ...appearanceOf(factsOf(lens, cell)) };
    });
  }

  /** One path for all the cells of a colour, which leaves no seams between them. */
  #cells(drawn: (Appearance & { cell: Point })[], scale: number): string {
    const { theme } = this;
    const { x, y, width, height } = this.cells;
    const fills = new Map<string, string>();
    let veils = '';
    let walls: Mark = { d: '' };
    for (const { cell, fill, opacity = 1, radii, rim } of drawn) {
      const d = `M${cell.x - 0.5} ${cell.y - 0.5}${squareWith(radii)}`;
      const colour = colourOf(fill, theme);
      if (rim) walls = { d: walls.d + d, fill, stroke: rim.colour };
      else if (opacity < 1) veils += opacity ? tag('path', { d, fill: colour, opacity }) : '';
      else if (fill !== 'floor' || this.#art) fills.set(colour, (fills.get(colour) ?? '') + d);
    }
    const columns = Array.from({ length: width - 1 }, (_, i) => `M${x + i + 0.5} ${y - 0.5}v${height}`);
    const rows = Array.from({ length: height - 1 }, (_, i) => `M${x - 0.5} ${y + i + 0.5}h${width}`);
    return [
      veils && tag('g', { 'shape-rendering': 'crispEdges' }, veils),
      ...Array.from(fills, ([fill, d]) => tag('path', { d, fill, stroke: fill, 'stroke-width': 0.6 / scale })),
      tag('path', {
        d: [...columns, ...rows].join(''),
        stroke: colourOf('text', theme),
        opacity: 0.06,
        'stroke-width': 1 / scale,
      }),
      // The fill covers the rim wherever two walls touch.
      walls.d &&
        markTag({ ...walls, width: 2 / scale }, theme) +
          markTag({ ...walls, stroke: walls.fill, width: 0.3 / scale }, theme),
      ...drawn.flatMap(({ cell, marks }) => marks.map((mark) => markTag(mark, theme, cell))),
    ].join('');
  }

  #bitmap(lens: Lens<Point>): string {
    const { cells } = this;
    this.#raster ??= new Raster(cells, strideFor(cells, lens.scale * DENSITY), this.theme);
    this.#raster.show(lens);
    const { image, stride } = this.#raster;
    return tag('image', {
      href: putOn(document.createElement('canvas'), this.#raster).toDataURL(),
      x: cells.x - 0.5,
      y: cells.y - 0.5,
      width: image.width * stride,
      height: image.height * stride,
      'image-rendering': lens.scale >= 2 ? 'pixelated' : 'auto',
    });
  }

  #pixelOf({ scale }: Lens<Point>, { x, y }: Point): Point {
    return { x: (x - this.cells.x + 0.5) * scale, y: (y - this.cells.y + 0.5) * scale };
  }

  #text(lens: Lens<Point>, middle: Point, size: number, text: string, more: Attributes): string {
    const { x, y } = this.#pixelOf(lens, middle);
    const place = { x: x.toFixed(1), y: (y + 0.35 * size).toFixed(1), 'font-size': size.toFixed(1) };
    return tag('text', { ...place, 'text-anchor': 'middle', ...more }, escapeMarkup(text));
  }

  #markers(lens: Lens<Point>): string {
    const shown = lens.pins.filter(({ cell }) => contains(this.cells, cell));
    return shown
      .reverse()
      .map(({ kind, cell }) => {
        const { x, y } = this.#pixelOf(lens, cell);
        const r = Math.max(8, lens.scale * (kind === 'landmark' ? 0.32 : 0.38));
        const shape = { x: x - r, y: y - r, width: 2 * r, height: 2 * r, rx: kind === 'landmark' ? 0.44 * r : r };
        const badge = tag('rect', {
          ...shape,
          fill: colourOf(kind, this.theme),
          stroke: '#fff',
          'stroke-width': r / 7,
        });
        return badge + this.#text(lens, cell, 1.05 * r, LETTERS[kind], { fill: '#fff', 'font-weight': 700 });
      })
      .join('');
  }

  axes(lens: Lens<Point>): string {
    if (!hasAxes(lens)) return '';
    const { cells } = this;
    const { scale } = lens;
    const map = sizeOf(lens.moment.run.scene);
    const fill = colourOf('muted', this.theme);
    return [
      ...ticks(cells.x, cells.width, map.width, scale).map((x) =>
        this.#text(lens, { x, y: cells.y - 0.5 - 8 / scale }, AXIS_TYPE, `${x}`, { fill }),
      ),
      ...ticks(cells.y, cells.height, map.height, scale).map((y) =>
        this.#text(lens, { x: cells.x - 0.5 - 4 / scale, y }, AXIS_TYPE, `${y}`, { fill, 'text-anchor': 'end' }),
      ),
    ].join('');
  }
}
