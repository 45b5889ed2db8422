// A picture of one step: the title, the boards with their sentences, and the key. PNG and GIF are drawn from it.

import { appearanceOf, type PlaceData } from '../board/appearance';
import { SWATCH_PIXELS } from '../board/marks';
import type { Overlay } from '../board/overlay';
import { type Snapshot, snapshotOf, type Viewing } from '../board/snapshot';
import type { Theme } from '../board/tint';
import type { Box } from '../board/viewport';
import { escapeMarkup, tag } from '../diagram/markup';
import { colourOf, markTag } from '../diagram/painting';
import type { Messages } from '../messages/en';
import { describeSettings } from '../narration/descriptions';
import { narrate } from '../narration/narration';
import { Wording } from '../narration/wording';
import { keyOf, rampOf } from '../panels/legend';
import type { Moment } from '../playback/moment';
import type { Attributes } from '../scene/space-model';
import { kindOf } from '../spaces';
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
  readonly cells?: Box | undefined;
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

function keySample(data: Partial<PlaceData>, snapshot: Snapshot, theme: Theme): string {
  if (data.state === 'path') return markTag({ d: 'M-.4 0H.4', stroke: 'accent', width: 0.3 }, theme);
  const ramp = rampOf(snapshot, data);
  if (ramp) return ramp.map((fill, i) => markTag({ d: `M${i / 5 - 0.5} -.4h.21v.8h-.21z`, fill }, theme)).join('');
  return appearanceOf({ tile: 'floor', scale: SWATCH_PIXELS, ...data })
    .marks.map((mark) => markTag(mark, theme))
    .join('');
}

function keyLines(snapshots: [Snapshot, ...Snapshot[]], width: number, theme: Theme): string[] {
  const { entries, numbers } = keyOf(snapshots);
  const small = { 'font-size': SMALL_TYPE, fill: colourOf('muted', theme) };
  let x = 0;
  const samples = entries.map(({ data, name }) => {
    const sample = tag(
      'g',
      { transform: `translate(8 11) scale(${SWATCH_PIXELS})` },
      keySample(data, snapshots[0], theme),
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

/** Lays out for all of `frames`, so that each has the same size and no sentence is cut. */
export function pictureFor(
  frames: readonly (readonly Moment[])[],
  style: PictureStyle,
): (moments: readonly Moment[]) => string {
  const { m, theme, tens } = style;
  const [sample = []] = frames;
  const scene = sample[0]?.run.scene;
  if (!scene) throw new Error('A picture needs a board.');
  const { picture } = kindOf(scene);
  const cells = picture.frame(scene, style.cells);
  const snapshotsOf = (moments: readonly Moment[], scale: number) =>
    moments.map((moment) => snapshotOf(moment, new Wording(m, moment.run, tens), { ...style, scale })) as [
      Snapshot,
      ...Snapshot[],
    ];
  const fitIn = (width: number, height: number): number =>
    Math.min(((width - MARGIN) / sample.length - MARGIN - AXIS.x) / cells.width, height / cells.height);
  const fitted = Math.min(fitIn(WIDTH, TALLEST_BOARD), LARGEST_CELL);
  const scale = picture.scale(snapshotsOf(sample, fitted), fitted, fitIn(WIDEST, WIDEST));
  const boardWidth = Math.ceil(cells.width * scale) + AXIS.x;
  const column = Math.max(boardWidth, (WIDTH - MARGIN) / sample.length - MARGIN);
  const width = Math.round(MARGIN + sample.length * (column + MARGIN));
  const sentenceOf = ({ moment, w }: Snapshot): string[] =>
    moment.phase === 'before' && !moment.run.refusal ? [] : wrap(narrate(moment, w), column, TYPE);

  const title = wrap(scene.title, width - 2 * MARGIN, TYPE);
  const names = snapshotsOf(sample, scale).map(({ w }, i, all) => {
    const { options } = w;
    const settings = describeSettings(w.m, w.shown, all[1 - i]?.w.shown);
    return wrap([m.algorithms[options.algorithm], settings].filter(Boolean).join(' · '), column, TYPE);
  });
  const key = keyLines(snapshotsOf(sample, scale), width - 2 * MARGIN, theme);
  const nameTop = MARGIN - 4 + title.length * LINE;
  const boardTop = nameTop + Math.max(...names.map(({ length }) => length)) * LINE + AXIS.y + 2;
  const sentenceTop = Math.ceil(boardTop + cells.height * scale + 10);
  const keyTop =
    sentenceTop +
    Math.max(
      ...frames.flatMap((moments) => snapshotsOf(moments, scale)).map((snapshot) => sentenceOf(snapshot).length),
    ) *
      LINE +
    4;
  const height = keyTop + key.length * LINE + MARGIN / 2;
  const boards = sample.map((_, i) => picture.painter(cells, theme, `board-${i}`));

  return (moments) => {
    const columns = snapshotsOf(moments, scale).map((snapshot, i) => {
      const left = MARGIN + i * (column + MARGIN);
      return [
        moved(
          left,
          nameTop,
          paragraph(names[i] ?? [], { 'font-weight': title.length === 0 || sample.length > 1 ? 700 : undefined }),
        ),
        moved(Math.round(left + (column - boardWidth) / 2 + AXIS.x), boardTop, boards[i]?.paint(snapshot) ?? ''),
        moved(left, sentenceTop, paragraph(sentenceOf(snapshot), {}, true)),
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
  const { picture } = kindOf(moment.run.scene);
  const cells = picture.frame(moment.run.scene);
  const scale = Math.min(THUMBNAIL.width / cells.width, THUMBNAIL.height / cells.height);
  const snapshot = snapshotOf(moment, new Wording(m, moment.run), { labels: 'none', overlay, scale, showsArt: true });
  // A marker in a corner reaches past the board.
  const edge = 6;
  const board = moved(edge, edge, picture.painter(cells, theme, 'board').paint(snapshot));
  return svg(cells.width * scale + 2 * edge, cells.height * scale + 2 * edge, theme, board);
}
