// One step as an SVG that needs no style sheet. PNG and GIF are drawn from it.
import { FITS_ALL_NUMBERS, FITS_ONE_NUMBER } from '../board/cells';
import { type LineKind, linesOf } from '../board/lines';
import { type Colour, PALETTE } from '../board/palette';
import { drawRaster, tileColour } from '../board/raster';
import type { Point, Tile } from '../engine';
import type { Messages } from '../messages/en';
import { TRAITS } from '../model/algorithms';
import type { CellInfo, Moment } from '../model/moment';
import { narrate } from '../model/narration';
import { Wording } from '../model/wording';
import { MARKERS, markerAt, sizeOf, tileAt } from '../scene/scene';
import { type Attributes, escapeMarkup, tag } from './markup';

const WIDTH = 760;
const TALLEST_BOARD = 560;
const MARGIN = 12;
const FONT_SIZE = 15;
const LINE_HEIGHT = 21;
/** Below this many pixels a cell is part of a bitmap. */
const SMALLEST_DRAWN_CELL = 6;

// Path data from a cell's top left corner.
const HATCHING: Partial<Record<Tile, string>> = {
  door: 'm.25 0v1m.25 -1v1m.25 -1v1',
  water: 'm0 .5l.5 -.5m.5 0l-1 1m.5 0l.5 -.5',
  trap: 'l1 1m-1 0l1 -1m-.5 0l.5 .5l-.5 .5l-.5 -.5z',
};
const RING = 'm.06 .06h.88v.88h-.88z';

interface DrawnCell {
  readonly cell: Point;
  readonly info: CellInfo | undefined;
}

export interface PictureStyle {
  readonly m: Messages;
  readonly isDark: boolean;
  readonly tens: boolean;
}

/** Breaks text into at most `most` lines. Hangul is about twice as wide as Latin. */
function wrap(text: string, width: number, most: number): string[] {
  const widthOf = (line: string): number => FONT_SIZE * 0.54 * line.replace(/[\u1100-\uffff]/g, 'mm').length;
  const lines = [''];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (widthOf(longer) > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.slice(0, most);
}

/** Draws in pixels, with the board's top left corner at the origin. */
class BoardPainter {
  readonly #w: Wording;

  constructor(
    private readonly moment: Moment,
    private readonly cell: number,
    private readonly style: PictureStyle,
  ) {
    this.#w = new Wording(style.m, moment.run.options, style.tens);
  }

  get sentence(): string {
    const { moment, style } = this;
    return moment.phase === 'before'
      ? style.m.algorithms[moment.run.options.algorithm]
      : narrate(moment, this.#w).replaceAll('**', '');
  }

  paint(): string {
    const { rows } = this.moment.run.scene;
    const cells =
      this.cell < SMALLEST_DRAWN_CELL ? [] : rows.flatMap((row, y) => Array.from(row, (_, x) => ({ x, y })));
    const drawn = cells.map((cell) => ({ cell, info: this.moment.info(cell) }));
    return [
      drawn.length > 0 ? this.#tiles(drawn) : this.#bitmap(),
      ...linesOf(this.moment).map(([kind, data]) => this.#line(kind, data)),
      ...drawn.map(({ cell, info }) => this.#numbers(cell, info)),
      this.#markers(),
    ].join('');
  }

  #colour(name: Colour): string {
    return PALETTE[name][this.style.isDark ? 1 : 0];
  }

  #fill(cell: Point, info: CellInfo | undefined): Colour {
    if (!info) return tileColour(tileAt(this.moment.run.scene, cell));
    const { state, label } = info;
    return label?.side && (state === 'open' || state === 'closed') ? `${state}-back` : state;
  }

  /** One path for all the cells that look alike, which keeps the file small and quick to draw. */
  #tiles(drawn: DrawnCell[]): string {
    const fills = new Map<Colour, string>();
    const marks = { hatching: '', start: '', accent: '', current: '' };
    for (const { cell, info } of drawn) {
      const corner = `M${cell.x} ${cell.y}`;
      const fill = this.#fill(cell, info);
      fills.set(fill, `${fills.get(fill) ?? ''}${corner}h1v1h-1z`);
      const tile = tileAt(this.moment.run.scene, cell);
      const hatching = tile === 'wall' && this.style.isDark ? HATCHING.water : HATCHING[tile];
      if (hatching) marks.hatching += corner + hatching;
      if (info?.state === 'open') marks[info.label?.side ? 'accent' : 'start'] += corner + RING;
      if (info?.state === 'current') marks.current += corner + RING;
    }
    const stroke = (d: string, colour: Colour, pixels: number, more: Attributes = {}): string =>
      d && tag('path', { d, fill: 'none', stroke: this.#colour(colour), 'stroke-width': pixels / this.cell, ...more });
    const paths = [
      ...[...fills].map(([fill, d]) => stroke(d, 'border', 1, { fill: this.#colour(fill) })),
      stroke(marks.hatching, 'muted', 1, { opacity: 0.45 }),
      stroke(marks.start, 'start', 2),
      stroke(marks.accent, 'accent', 2),
      stroke(marks.current, 'text', 3),
    ];
    return tag('g', { transform: `scale(${this.cell})` }, paths.join(''));
  }

  #text({ x, y }: Point, share: number, text: string, more: Attributes = {}): string {
    const size = share * this.cell;
    const at = { x: (x * this.cell).toFixed(1), y: (y * this.cell + size * 0.35).toFixed(1) };
    return tag('text', { ...at, 'font-size': size.toFixed(1), 'text-anchor': 'middle', ...more }, escapeMarkup(text));
  }

  #numbers(cell: Point, info: CellInfo | undefined): string {
    const { scene, options } = this.moment.run;
    const at = (dx: number, dy: number): Point => ({ x: cell.x + dx, y: cell.y + dy });
    const tile = tileAt(scene, cell);
    if (this.cell < FITS_ONE_NUMBER || markerAt(scene, cell)) return '';
    if (!info?.label)
      return typeof tile === 'number' ? this.#text(at(0.5, 0.5), 0.35, `${tile}`, { 'font-style': 'italic' }) : '';
    const { label } = info;
    const { key, quantities } = TRAITS[options.algorithm];
    const main = (more: Attributes): string =>
      this.#text(at(0.5, 0.5), this.cell < FITS_ALL_NUMBERS ? 0.38 : 0.3, this.#w.cost(label[key], 1), {
        'font-weight': 700,
        ...more,
      });
    // An outline in the cell's colour keeps the number clear of the path.
    const parts = [
      info.state === 'path'
        ? main({ stroke: this.#colour(this.#fill(cell, info)), 'stroke-width': 8, 'stroke-linejoin': 'round' })
        : '',
      main({}),
    ];
    if (this.cell < FITS_ALL_NUMBERS) return parts.join('');
    for (const name of quantities)
      if (name !== key) parts.push(this.#text(at(name === 'g' ? 0.24 : 0.76, 0.8), 0.19, this.#w.cost(label[name], 1)));
    const parent = this.moment.parentOf(label)?.cell;
    if (parent) {
      const degrees = (Math.atan2(parent.y - cell.y, parent.x - cell.x) * 180) / Math.PI;
      const transform = `scale(${this.cell}) translate(${cell.x + 0.2} ${cell.y + 0.2}) rotate(${degrees})`;
      parts.push(tag('path', { d: 'M-.09-.015H0V-.07L.09 0L0 .07V.015H-.09z', transform, opacity: 0.7 }));
    }
    return parts.join('');
  }

  #line(kind: LineKind, d: string): string {
    const colours: Partial<Record<LineKind, Colour>> = { path: 'accent', 'dead-end': 'muted', check: 'text' };
    const width = (kind === 'path' ? Math.max(3, this.cell * 0.11) : kind === 'dead-end' ? 1 : 2.5) / this.cell;
    const look = {
      stroke: this.#colour(colours[kind] ?? 'warning'),
      'stroke-width': width,
      'stroke-dasharray': kind === 'shorter' && 2.5 * width,
    };
    return (
      d &&
      tag('path', {
        d,
        fill: 'none',
        'stroke-linejoin': 'round',
        ...look,
        transform: `scale(${this.cell}) translate(.5 .5)`,
      })
    );
  }

  #markers(): string {
    const radius = Math.max(8, this.cell * 0.36);
    return MARKERS.map((marker) => {
      const { x, y } = this.moment.run.scene[marker];
      const centre = { x: x + 0.5, y: y + 0.5 };
      const disc = tag('circle', {
        cx: centre.x * this.cell,
        cy: centre.y * this.cell,
        r: radius,
        fill: this.#colour(marker),
      });
      return (
        disc +
        this.#text(centre, (1.1 * radius) / this.cell, marker === 'start' ? 'S' : 'G', {
          fill: '#fff',
          'font-weight': 700,
        })
      );
    }).join('');
  }

  #bitmap(): string {
    const size = sizeOf(this.moment.run.scene);
    const canvas = document.createElement('canvas');
    drawRaster(canvas, this.moment, { x: 0, y: 0, ...size }, (name) => this.#colour(name));
    const box = { width: size.width * this.cell, height: size.height * this.cell, preserveAspectRatio: 'none' };
    return tag('image', { href: canvas.toDataURL(), ...box, 'image-rendering': this.cell > 1 ? 'pixelated' : 'auto' });
  }
}

/** The picture has the same size at every step. */
export function svgPicture(moments: Moment[], style: PictureStyle): string {
  const scene = moments[0]?.run.scene;
  if (!scene) return '';
  const colour = (name: Colour): string => PALETTE[name][style.isDark ? 1 : 0];
  const { width, height } = sizeOf(scene);
  const isPair = moments.length > 1;
  const column = (WIDTH - MARGIN) / moments.length - MARGIN;
  const fitted = Math.min(column / width, TALLEST_BOARD / height, 72);
  const cell = fitted > SMALLEST_DRAWN_CELL ? Math.floor(fitted) : fitted;
  const paragraph = (lines: string[], top: number, more: Attributes = {}): string =>
    lines.map((line, i) => tag('text', { y: top + FONT_SIZE + i * LINE_HEIGHT, ...more }, escapeMarkup(line))).join('');

  const title = scene.title ? wrap(scene.title, WIDTH - 3 * MARGIN, 5) : [];
  const top = MARGIN + (title.length + Number(isPair)) * (LINE_HEIGHT + 2);
  const sentenceLines = isPair ? 5 : 2;
  const total = Math.ceil(top + height * cell + sentenceLines * LINE_HEIGHT + 1.5 * MARGIN);
  const boards = moments.map((moment, i) => {
    const painter = new BoardPainter(moment, cell, style);
    const name = isPair
      ? paragraph([style.m.algorithms[moment.run.options.algorithm]], -LINE_HEIGHT - 2, { 'font-weight': 700 })
      : '';
    const centred = tag('g', { transform: `translate(${Math.round((column - width * cell) / 2)})` }, painter.paint());
    const sentence = paragraph(wrap(painter.sentence, column, sentenceLines), height * cell + MARGIN / 1.5);
    return tag('g', { transform: `translate(${MARGIN + i * (column + MARGIN)} ${top})` }, name + centred + sentence);
  });
  const font = { 'font-family': 'system-ui, sans-serif', 'font-size': FONT_SIZE, fill: colour('text') };
  return tag(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width: WIDTH, height: total, viewBox: `0 0 ${WIDTH} ${total}`, ...font },
    tag('rect', { width: WIDTH, height: total, fill: colour('background') }) +
      paragraph(title, MARGIN - 2, { x: MARGIN, 'font-weight': 700 }) +
      boards.join(''),
  );
}
