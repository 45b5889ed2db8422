// Lays out a picture: the title, the boards with their words, the tree and the key. PNG and GIF are drawn from it.

import type { Overlay } from '../board/overlay';
import { type Snapshot, snapshotOf, snapshotsOf } from '../board/snapshot';
import type { Theme } from '../board/tint';
import type { LabelMode } from '../board/view';
import type { ViewSettings } from '../board/view-settings';
import type { Box } from '../board/viewport';
import { moved, tag } from '../diagram/markup';
import { colourOf } from '../diagram/painting';
import { boundsOf } from '../diagram/plane';
import type { Size } from '../engine/api/arguments';
import type { Messages } from '../messages/en';
import { describeSettings } from '../narration/descriptions';
import { narrate } from '../narration/narration';
import { Wording } from '../narration/wording';
import { questionText } from '../panels/predict';
import { orderText } from '../panels/sentence';
import type { Moment } from '../playback/moment';
import type { SearchRun } from '../playback/run';
import { kindOf } from '../spaces';
import { type Film, filmOf, stillOf } from './film';
import { keyLines } from './key';
import { LINE, paragraph, TYPE } from './text';
import { treePicture } from './tree';
import { FONT_FAMILY, wrap } from './wrap';

const WIDTH = 760;
/** A picture grows up to this, to make room for its numbers. */
const WIDEST = 2000;
const TALLEST_BOARD = 560;
const LARGEST_CELL = 72;
const MARGIN = 16;
/** For the coordinates, left of a board and above it. */
const AXIS = { x: 14, y: 16 };
const THUMBNAIL = { width: 432, height: 264 };

/** What a picture takes from the page, apart from the view. */
export interface PictureStyle {
  readonly m: Messages;
  readonly theme: Theme;
  /** The part of the map to show, if not all. */
  readonly cells?: Box | undefined;
}

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** One SVG for each frame, made when it is asked for. All have the same size. */
export type Frames = (() => string)[];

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

/** Rich text. A question takes the sentence's place, which names the runner-up and so often the answer. */
function sentenceOf(snapshot: Snapshot): string {
  const { moment, w, question, isHeldBack } = snapshot;
  if (question) return questionText(snapshot);
  if (isHeldBack) return w.m.openList.hidden;
  return moment.phase === 'before' && !moment.run.refusal ? '' : narrate(moment, w);
}

/** The lines under a board. */
function wordsOf(snapshot: Snapshot, width: number): { sentence: string[]; order: string[] } {
  const order = orderText(snapshot);
  return {
    sentence: wrap(sentenceOf(snapshot), width, TYPE),
    order: order ? wrap(`${snapshot.w.m.diagram.order}: ${order}`, width, TYPE) : [],
  };
}

const mostLines = (texts: readonly string[][]): number => Math.max(...texts.map(({ length }) => length));

/** Lays out for all of the film's steps, so that nothing moves and no text is cut. */
function framesOf({ steps, view }: Film, style: PictureStyle): Frames {
  const { m, theme } = style;
  const boardsAt = (moments: readonly Moment[], scale: number) =>
    snapshotsOf(moments, m, { ...view, showsArt: !view.plain, isRushing: steps.length > 1, scale });
  const [sample = []] = steps;
  const scene = sample[0]?.run.scene;
  if (!scene) throw new Error('A picture needs a board.');
  const { picture } = kindOf(scene);
  const cells = picture.frame(scene, style.cells);
  const fitIn = (width: number, height: number): number =>
    Math.min(((width - MARGIN) / sample.length - MARGIN - AXIS.x) / cells.width, height / cells.height);
  const fitted = Math.min(fitIn(WIDTH, TALLEST_BOARD), LARGEST_CELL);
  const scale = picture.scale(boardsAt(sample, fitted), fitted, fitIn(WIDEST, WIDEST));
  const frames = steps.map((moments) => boardsAt(moments, scale));

  const board = { x: 0, y: 0, width: Math.ceil(cells.width * scale), height: Math.ceil(cells.height * scale) };
  const leastWidth = Math.max(board.width, (WIDTH - MARGIN) / sample.length - MARGIN - AXIS.x);
  // As on the page, two boards leave no room for their trees.
  const withTrees = view.tree && sample.length === 1 && !kindOf(scene).isTree ? frames.map(([first]) => first) : [];
  const tree = treePicture(withTrees, board, leastWidth, theme);
  const drawn = boundsOf([board, tree?.card ?? board]);
  const column = Math.max(drawn.width, leastWidth) + AXIS.x;
  const width = Math.round(MARGIN + sample.length * (column + MARGIN));

  const title = wrap(scene.title, width - 2 * MARGIN, TYPE);
  const names = boardsAt(sample, scale).map(({ w }, i, all) => {
    const settings = describeSettings(w.m, w.shown, all[1 - i]?.w.shown);
    return wrap([m.algorithms[w.options.algorithm], settings].filter(Boolean).join(' · '), column, TYPE);
  });
  const words = frames.flat().map((snapshot) => wordsOf(snapshot, column));
  const key = keyLines(boardsAt(sample, scale), width - 2 * MARGIN, theme);

  const nameTop = MARGIN - 4 + title.length * LINE;
  const boardTop = nameTop + mostLines(names) * LINE + AXIS.y + 2;
  const underTop = boardTop + drawn.height + 10;
  const under = (snapshot: Snapshot) => picture.under?.(snapshot, column, theme);
  const sentenceTop = underTop + Math.max(...boardsAt(sample, scale).map((snapshot) => under(snapshot)?.height ?? 0));
  const orderTop = sentenceTop + mostLines(words.map(({ sentence }) => sentence)) * LINE;
  const keyTop = orderTop + mostLines(words.map(({ order }) => order)) * LINE + 4;
  const height = keyTop + key.length * LINE + MARGIN / 2;
  const boards = sample.map((_, i) => picture.painter(cells, theme, `board-${i}`));

  function columnOf(snapshot: Snapshot, i: number): string {
    const left = MARGIN + i * (column + MARGIN);
    const { sentence, order } = wordsOf(snapshot, column);
    const drawing = (boards[i]?.paint(snapshot) ?? '') + (tree?.paint(snapshot) ?? '');
    const more = under(snapshot);
    const isBold = title.length === 0 || sample.length > 1;
    return [
      moved(left, nameTop, paragraph(names[i] ?? [], { 'font-weight': isBold && 700 })),
      moved(Math.round(left + (column + AXIS.x - drawn.width) / 2), boardTop, drawing),
      more ? moved(left, underTop, more.svg) : '',
      moved(left, sentenceTop, paragraph(sentence, {}, true)),
      moved(left, orderTop, paragraph(order)),
    ].join('');
  }

  return frames.map((snapshots) => () => {
    const parts = [
      tag('rect', { width, height, fill: colourOf('background', theme) }),
      moved(MARGIN, MARGIN - 4, paragraph(title, { 'font-weight': 700 })),
      ...snapshots.map(columnOf),
      ...key.map((line, i) => moved(MARGIN, keyTop + i * LINE, line)),
    ];
    return svg(width, height, theme, parts.join(''));
  });
}

/** The step that the view is at. */
export function svgPicture(runs: readonly SearchRun[], view: ViewSettings, style: PictureStyle): string {
  const [frame] = framesOf(stillOf(runs, view), style);
  return frame?.() ?? '';
}

export const svgAnimation = (runs: readonly SearchRun[], view: ViewSettings, style: PictureStyle): Frames =>
  framesOf(filmOf(runs, view), style);

interface BoardLook {
  readonly overlay?: Overlay | undefined;
  /** With any, there are coordinates too. */
  readonly labels?: LabelMode;
  readonly room?: Size;
}

/** The board alone, at the size of a thumbnail unless it is given other room. */
export function boardPicture(moment: Moment, m: Messages, theme: Theme, look: BoardLook = {}): string {
  const { overlay = 'none', labels = 'none', room = THUMBNAIL } = look;
  const { picture } = kindOf(moment.run.scene);
  const cells = picture.frame(moment.run.scene);
  const scale = Math.min(room.width / cells.width, room.height / cells.height);
  const snapshot = snapshotOf(moment, new Wording(m, moment.run), {
    labels,
    overlay,
    scale,
    showsArt: true,
    isAlone: true,
  });
  // A marker in a corner reaches past the board.
  const edge = labels === 'none' ? 6 : AXIS.y;
  const board = moved(edge, edge, picture.painter(cells, theme, 'board').paint(snapshot));
  return svg(cells.width * scale + 2 * edge, cells.height * scale + 2 * edge, theme, board);
}
