// A board as SVG that needs no style sheet. Its units are cells, with a cell's centre at its coordinates.
import { type Appearance, appearanceOf, type Mark, SMALLEST_DRAWN_CELL } from '../../../board/appearance';
import type { Snapshot } from '../../../board/snapshot';
import type { SpacePicture } from '../../../board/space-kind';
import type { Theme } from '../../../board/tint';
import { type Box, contains } from '../../../board/viewport';
import { MARKER_LOOKS, markerPiece } from '../../../diagram/markers';
import { escapeMarkup, tag } from '../../../diagram/markup';
import { colourOf, createCanvas, labelsAsSvg, marksAsSvg, markTag, paintMark } from '../../../diagram/painting';
import type { Point } from '../../../engine';
import type { Attributes } from '../../../scene/space-model';
import { artworkOf } from '../art/artwork';
import { faceOf } from '../layers/marks';
import { layersPicture } from '../layers/picture';
import { markersOf } from '../markers';
import { typesettingOf } from '../numbers';
import { cellCount, type GridScene, sizeOf } from '../scene';
import { type GridSnapshot, placeDataOf, withCells } from '../snapshot';
import { hasAxes, ticks } from './axes';
import { clipOf } from './gaps';
import { linesOf } from './lines';
import { putOn, Raster, strideFor } from './raster';

/** A PNG has two pixels to each of the picture's. */
const DENSITY = 2;
const AXIS_TYPE = 10;
const SMALLEST_THUMBNAIL_MARKER = 4;
/** A thumbnail is drawn again with each stroke. */
const MOST_THUMBNAIL_CELLS_WITH_ART = 64 * 64;

/** Relative to the cell's top left corner. */
function squareWith([a = 0, b = 0, c = 0, d = 0]: readonly number[]): string {
  const arc = (r: number, dx: number, dy: number): string => (r ? `a${r} ${r} 0 01${dx * r} ${dy * r}` : '');
  const side = (first: number, second: number): number => Number((1 - first - second).toFixed(2));
  return `m${a} 0h${side(a, b)}${arc(b, 1, 1)}v${side(b, c)}${arc(c, -1, 1)}h${-side(c, d)}${arc(d, -1, -1)}v${-side(d, a)}${arc(a, 1, -1)}z`;
}

class SvgBoard {
  #raster: Raster | undefined;
  #art: string | undefined;

  constructor(
    private readonly cells: Box,
    private readonly theme: Theme,
    private readonly id: string,
  ) {}

  paint(seen: Snapshot<GridScene>): string {
    const { cells, theme, id } = this;
    const snapshot = withCells(seen, cells);
    const { scale } = snapshot;
    const [width, height] = [cells.width * scale, cells.height * scale];
    const drawn = scale < SMALLEST_DRAWN_CELL ? undefined : this.#appearances(snapshot);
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
    const texts = drawn?.flatMap(({ cell, texts }) =>
      texts.map(({ text, y, size, isMain }) =>
        this.#text(snapshot, { x: cell.x, y: cell.y + y - 0.5 }, size * scale, text, { 'font-weight': isMain && 700 }),
      ),
    );
    return [
      tag('clipPath', { id }, tag('rect', frame)),
      tag('rect', { ...frame, fill: colourOf('floor', theme), stroke: colourOf('border', theme), 'stroke-width': 2 }),
      tag(
        'g',
        { 'clip-path': `url(#${id})` },
        inCells(
          this.#artImage(snapshot) +
            (drawn ? this.#cells(drawn, scale) : this.#bitmap(snapshot)) +
            this.#lines(snapshot),
        ),
      ),
      ...(texts ?? []),
      this.#markers(snapshot),
      this.#axes(snapshot),
    ].join('');
  }

  #lines(snapshot: GridSnapshot): string {
    const lines = linesOf(snapshot, this.cells);
    const d = clipOf(snapshot, lines, this.cells);
    const id = `${this.id}-gaps`;
    const drawn = lines.map((line) => {
      const path = markTag(line, this.theme);
      return d && line.routes ? tag('g', { 'clip-path': `url(#${id})` }, path) : path;
    });
    return (d ? tag('clipPath', { id }, tag('path', { d, 'clip-rule': 'evenodd' })) : '') + drawn.join('');
  }

  /** The same at every step. */
  #artImage({ artwork, scale }: GridSnapshot): string {
    if (!artwork) return '';
    if (this.#art === undefined) {
      const { x, y, width, height } = this.cells;
      const canvas = document.createElement('canvas');
      artwork.draw(canvas, this.cells, Math.ceil(scale * DENSITY));
      this.#art = tag('image', { href: canvas.toDataURL(), x: x - 0.5, y: y - 0.5, width, height });
    }
    return this.#art;
  }

  #appearances(snapshot: GridSnapshot): (Appearance & { cell: Point })[] {
    const { x, y, width, height } = this.cells;
    return Array.from({ length: width * height }, (_, i) => {
      const cell = { x: x + (i % width), y: y + Math.floor(i / width) };
      return { cell, ...appearanceOf(placeDataOf(snapshot, cell)) };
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

  #bitmap(snapshot: GridSnapshot): string {
    const { cells } = this;
    this.#raster ??= new Raster(cells, strideFor(cells, snapshot.scale * DENSITY), this.theme);
    this.#raster.show(snapshot);
    const { image, stride } = this.#raster;
    return tag('image', {
      href: putOn(document.createElement('canvas'), this.#raster).toDataURL(),
      x: cells.x - 0.5,
      y: cells.y - 0.5,
      width: image.width * stride,
      height: image.height * stride,
      'image-rendering': snapshot.scale >= 2 ? 'pixelated' : 'auto',
    });
  }

  #pixelOf({ scale }: GridSnapshot, { x, y }: Point): Point {
    return { x: (x - this.cells.x + 0.5) * scale, y: (y - this.cells.y + 0.5) * scale };
  }

  #text(snapshot: GridSnapshot, middle: Point, size: number, text: string, more: Attributes): string {
    const { x, y } = this.#pixelOf(snapshot, middle);
    const place = { x: x.toFixed(1), y: (y + 0.35 * size).toFixed(1), 'font-size': size.toFixed(1) };
    return tag('text', { ...place, 'text-anchor': 'middle', ...more }, escapeMarkup(text));
  }

  #markers(snapshot: GridSnapshot): string {
    const shown = snapshot.markers.filter(({ cell }) => contains(this.cells, cell));
    return shown
      .reverse()
      .map(({ kind, cell }) => {
        const isUnderCost = appearanceOf(placeDataOf(snapshot, cell)).texts.length > 0;
        const [y, size] = isUnderCost ? [cell.y + 0.12, 0.6] : [cell.y, MARKER_LOOKS[kind].size];
        const [radius, face] = [
          Math.max(8, (snapshot.scale * size) / 2),
          faceOf(snapshot.moment, snapshot.shown, { kind, cell }),
        ];
        return markerPiece(kind, this.#pixelOf(snapshot, { ...cell, y }), radius, undefined, face);
      })
      .map((piece) => marksAsSvg(piece, this.theme) + labelsAsSvg(piece, this.theme))
      .join('');
  }

  #axes(snapshot: GridSnapshot): string {
    if (!hasAxes(snapshot)) return '';
    const { cells } = this;
    const { scale } = snapshot;
    const map = sizeOf(snapshot.moment.run.scene);
    const fill = colourOf('muted', this.theme);
    return [
      ...ticks(cells.x, cells.width, map.width, scale).map((x) =>
        this.#text(snapshot, { x, y: cells.y - 0.5 - 8 / scale }, AXIS_TYPE, `${x}`, { fill }),
      ),
      ...ticks(cells.y, cells.height, map.height, scale).map((y) =>
        this.#text(snapshot, { x: cells.x - 0.5 - 4 / scale, y }, AXIS_TYPE, `${y}`, { fill, 'text-anchor': 'end' }),
      ),
    ].join('');
  }
}

/** The size of a cell: what fills the usual width or, if numbers are shown and need more, what they need. */
function scaleFor(boards: readonly Snapshot<GridScene>[], fitted: number, largest: number): number {
  const hasNumbers = boards.some(({ labels, overlay }) => labels !== 'none' || (overlay && !overlay.flow));
  const needs = boards.map(({ moment, w }) => typesettingOf(moment, w).needs);
  const sizes = (['detail', 'main'] as const).map((line) => Math.ceil(Math.max(...needs.map((need) => need[line]))));
  const scale = Math.max(fitted, sizes.find((size) => hasNumbers && size <= largest) ?? 0);
  return scale > 2 ? Math.floor(scale) : scale;
}

function thumbnail(scene: GridScene, side: number, theme: Theme): HTMLCanvasElement {
  const cells = { x: 0, y: 0, ...sizeOf(scene) };
  const fitted = side / Math.max(cells.width, cells.height);
  const raster = new Raster(cells, strideFor(cells, fitted), theme);
  const artwork = cellCount(scene) <= MOST_THUMBNAIL_CELLS_WITH_ART ? artworkOf(scene) : undefined;
  raster.showTiles(scene, artwork);

  const zoom = Math.max(1, Math.floor(fitted));
  const [width, height] = [raster.image.width * zoom, raster.image.height * zoom];
  const context = createCanvas(width, height);
  artwork?.draw(context.canvas, cells, zoom);
  context.resetTransform();
  context.imageSmoothingEnabled = false;
  context.drawImage(putOn(document.createElement('canvas'), raster), 0, 0, width, height);
  const scale = zoom / raster.stride;
  for (const { kind, cell } of markersOf(scene)) {
    const at = { x: (cell.x + 0.5) * scale, y: (cell.y + 0.5) * scale };
    const { marks } = markerPiece(kind, at, Math.max(SMALLEST_THUMBNAIL_MARKER, (scale * MARKER_LOOKS[kind].size) / 2));
    // At this size a marker is its colour alone.
    for (const { d, fill } of marks) paintMark(context, { d, fill }, theme);
  }
  return context.canvas;
}

export const gridPicture: SpacePicture<GridScene> = {
  frame: (scene, inView) => inView ?? { x: 0, y: 0, ...sizeOf(scene) },
  scale: scaleFor,
  painter: (cells, theme, id) => new SvgBoard(cells, theme, id),
  under: layersPicture,
  thumbnail,
};
