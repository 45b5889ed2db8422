// A picture of one step: the title, the boards with their sentences, and the key. PNG and GIF are drawn from it.

import { appearanceOf, type Facts } from '../board/appearance';
import { keyOf, rampOf, SWATCH_PIXELS } from '../board/key';
import { typesettingOf } from '../board/labels';
import { type Lens, lensOf, type Viewing } from '../board/lens';
import type { Overlay } from '../board/overlay';
import type { Theme } from '../board/tint';
import { clamp, type Window } from '../board/viewport';
import type { Point } from '../engine';
import type { Messages } from '../messages/en';
import { describeSettings } from '../narration/descriptions';
import { narrate } from '../narration/narration';
import { Wording } from '../narration/wording';
import type { Moment } from '../playback/moment';
import { type Scene, sizeOf } from '../scene/scene';
import { UNIT } from '../spaces/graph/drawing/sheet';
import { MOST_CELLS_WITH_ART } from '../spaces/grid/art/artwork';
import { type Attributes, escapeMarkup, tag } from './markup';
import { colourOf, markTag, SvgBoard } from './svg-board';
import { graphExtent, svgGraph } from './svg-figure';
import { FONT_FAMILY, widthOf, wrap } from './wrap';

const WIDTH = 760;
/** A picture grows up to this, to make room for its numbers. */
const WIDEST = 2000;
const TALLEST_BOARD = 560;
const LARGEST_CELL = 72;
const MARGIN = 16;
/** For the coordinates, left of a board and above it. */
const AXIS = { x: 14, y: 16 };
const TYPE = 15;
const SMALL_TYPE = 12;
const LINE = 21;
const THUMBNAIL = { width: 432, height: 264 };

export interface PictureStyle extends Omit<Viewing, 'scale'> {
  readonly m: Messages;
  readonly theme: Theme;
  readonly tens: boolean;
  /** The part of the map to show, if not all. */
  readonly cells?: Window | undefined;
}

const svg = (width: number, height: number, theme: Theme, content: string): string =>
  tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      'font-family': FONT_FAMILY,
      'font-size': TYPE,
      fill: colourOf('text', theme),
    },
    content,
  );

const moved = (x: number, y: number, content: string): string =>
  tag('g', { transform: `translate(${x} ${y})` }, content);

/** `isRich` lines are our own, with ** around what is bold. A user's text is never. */
function paragraph(lines: string[], more: Attributes, isRich = false): string {
  let isBold = false;
  const span = (part: string, i: number): string => {
    if (i > 0) isBold = !isBold;
    return isBold ? tag('tspan', { 'font-weight': 700 }, escapeMarkup(part)) : escapeMarkup(part);
  };
  return lines
    .map((line, i) =>
      tag('text', { y: TYPE + i * LINE, ...more }, isRich ? line.split('**').map(span).join('') : escapeMarkup(line)),
    )
    .join('');
}

function keySample(facts: Partial<Facts>, lens: Lens, theme: Theme): string {
  if (facts.state === 'path') return markTag({ d: 'M-.4 0H.4', stroke: 'accent', width: 0.3 }, theme);
  const ramp = rampOf(lens, facts);
  if (ramp) return ramp.map((fill, i) => markTag({ d: `M${i / 5 - 0.5} -.4h.21v.8h-.21z`, fill }, theme)).join('');
  return appearanceOf({ tile: 'floor', scale: SWATCH_PIXELS, ...facts })
    .marks.map((mark) => markTag(mark, theme))
    .join('');
}

function keyLines(lenses: [Lens, ...Lens[]], width: number, theme: Theme): string[] {
  const { entries, numbers } = keyOf(lenses);
  const small = { 'font-size': SMALL_TYPE, fill: colourOf('muted', theme) };
  let x = 0;
  const samples = entries.map(({ facts, name }) => {
    const sample = tag(
      'g',
      { transform: `translate(8 11) scale(${SWATCH_PIXELS})` },
      keySample(facts, lenses[0], theme),
    );
    const entry = moved(x, 0, sample + paragraph([name], { ...small, x: 22 }));
    x += Math.round(30 + widthOf(name, SMALL_TYPE));
    return entry;
  });
  return [
    samples.join(''),
    ...wrap(numbers.replaceAll('**', ''), width, SMALL_TYPE).map((line) => paragraph([line], small)),
  ].filter(Boolean);
}

const wholeOf = (scene: Scene): Window => ({ x: 0, y: 0, ...(scene.graph ? graphExtent(scene) : sizeOf(scene)) });

/** Draws one board at any step. A grid's keeps its bitmap from one to the next. */
function painter(cells: Window, theme: Theme, id: string): (lens: Lens) => string {
  const grid = new SvgBoard(cells, theme);
  return (lens) => {
    if (lens.scene.graph) return svgGraph(lens as Lens<string>, theme);
    return grid.draw(lens as Lens<Point>, id) + grid.axes(lens as Lens<Point>);
  };
}

/** The size of a cell: what fills the usual width or, if numbers are shown and need more, what they need. */
function scaleFor(moments: readonly Moment[], cells: Window, { m, tens, labels, overlay }: PictureStyle): number {
  const fitIn = (width: number, height: number): number =>
    Math.min(((width - MARGIN) / moments.length - MARGIN - AXIS.x) / cells.width, height / cells.height);
  const fitted = Math.min(fitIn(WIDTH, TALLEST_BOARD), LARGEST_CELL);
  // A graph is drawn near its natural size, at which its labels can be read.
  if (moments[0]?.run.scene.graph) return Math.min(clamp(fitted, 0.85 * UNIT, 1.4 * UNIT), fitIn(WIDEST, WIDEST));
  const needs = moments.map((moment) => typesettingOf(moment, new Wording(m, moment.run, tens)).needs);
  const sizes =
    labels === 'none' && (overlay === 'none' || overlay === 'flow')
      ? []
      : (['detail', 'main'] as const).map((line) => Math.ceil(Math.max(...needs.map((need) => need[line]))));
  const scale = Math.max(fitted, sizes.find((size) => size <= fitIn(WIDEST, WIDEST)) ?? 0);
  return scale > 2 ? Math.floor(scale) : scale;
}

/** Lays out for all of `frames`, so that each has the same size and no sentence is cut. */
export function pictureFor(
  frames: readonly (readonly Moment[])[],
  style: PictureStyle,
): (moments: readonly Moment[]) => string {
  const { m, theme, tens } = style;
  const [sample = []] = frames;
  const scene = sample[0]?.run.scene;
  if (!scene) throw new Error('A picture needs a board.');
  const cells = (scene.rows && style.cells) ?? wholeOf(scene);
  const scale = scaleFor(sample, cells, style);
  const boardWidth = Math.ceil(cells.width * scale) + AXIS.x;
  const column = Math.max(boardWidth, (WIDTH - MARGIN) / sample.length - MARGIN);
  const width = Math.round(MARGIN + sample.length * (column + MARGIN));
  const showsArt = style.showsArt && cells.width * cells.height <= MOST_CELLS_WITH_ART;
  const lensesOf = (moments: readonly Moment[]) =>
    moments.map((moment) => lensOf(moment, new Wording(m, moment.run, tens), { ...style, scale, showsArt })) as [
      Lens,
      ...Lens[],
    ];
  const sentenceOf = ({ moment, w }: Lens): string[] =>
    moment.phase === 'before' && !moment.run.refusal ? [] : wrap(narrate(moment, w), column, TYPE);

  const title = wrap(scene.title, width - 2 * MARGIN, TYPE);
  const names = lensesOf(sample).map(({ w }, i, all) => {
    const { options } = w;
    const settings = describeSettings(w.m, w.shown, all[1 - i]?.w.shown);
    return wrap([m.algorithms[options.algorithm], settings].filter(Boolean).join(' · '), column, TYPE);
  });
  const key = keyLines(lensesOf(sample), width - 2 * MARGIN, theme);
  const nameTop = MARGIN - 4 + title.length * LINE;
  const boardTop = nameTop + Math.max(...names.map(({ length }) => length)) * LINE + AXIS.y + 2;
  const sentenceTop = Math.ceil(boardTop + cells.height * scale + 10);
  const keyTop = sentenceTop + Math.max(...frames.flatMap(lensesOf).map((lens) => sentenceOf(lens).length)) * LINE + 4;
  const height = keyTop + key.length * LINE + MARGIN / 2;
  const boards = sample.map((_, i) => painter(cells, theme, `board-${i}`));

  return (moments) => {
    const columns = lensesOf(moments).map((lens, i) => {
      const left = MARGIN + i * (column + MARGIN);
      return [
        moved(
          left,
          nameTop,
          paragraph(names[i] ?? [], { 'font-weight': title.length === 0 || sample.length > 1 ? 700 : undefined }),
        ),
        moved(Math.round(left + (column - boardWidth) / 2 + AXIS.x), boardTop, boards[i]?.(lens) ?? ''),
        moved(left, sentenceTop, paragraph(sentenceOf(lens), {}, true)),
      ].join('');
    });
    return svg(
      width,
      height,
      theme,
      [
        tag('rect', { width, height, fill: colourOf('background', theme) }),
        moved(MARGIN, MARGIN - 4, paragraph(title, { 'font-weight': 700 })),
        ...columns,
        ...key.map((line, i) => moved(MARGIN, keyTop + i * LINE, line)),
      ].join(''),
    );
  };
}

export const svgPicture = (moments: readonly Moment[], style: PictureStyle): string =>
  pictureFor([moments], style)(moments);

/** The board alone, at the size of a thumbnail. */
export function boardPicture(moment: Moment, m: Messages, theme: Theme, overlay: Overlay = 'none'): string {
  const cells = wholeOf(moment.run.scene);
  const scale = Math.min(THUMBNAIL.width / cells.width, THUMBNAIL.height / cells.height);
  const lens = lensOf(moment, new Wording(m, moment.run), { labels: 'none', overlay, scale, showsArt: true });
  // A marker in a corner reaches past the board.
  const edge = 6;
  const board = moved(edge, edge, painter(cells, theme, 'board')(lens));
  return svg(cells.width * scale + 2 * edge, cells.height * scale + 2 * edge, theme, board);
}
