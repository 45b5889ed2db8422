import { html, nothing, type TemplateResult } from 'lit-html';
import { cursorOf, keyboardInput } from '../../../board/keyboard';
import { contains } from '../../../board/viewport';
import type { Point } from '../../../engine';
import { artCanvases } from '../art/canvases';
import { handleBoardKey, moveCursor } from '../input/keyboard';
import { sizeOf, tileAt } from '../scene';
import type { GridBoard } from '../snapshot';
import { walkerOf } from '../walker';
import { hasAxes, ticks } from './axes';
import { canvas } from './canvas';
import { cellId, cellRows, FITS_MARKER, markerTemplate } from './cells';
import { drawing } from './line-layer';

function pins(board: GridBoard): unknown {
  const { session, scale } = board;
  const { cells, hasRealCells } = board.viewport;
  const { position } = walkerOf(session);
  const pin = (cell: Point, content: unknown): unknown =>
    contains(cells, cell)
      ? html`<div class="pin placed" .style=${`--x:${cell.x};--y:${cell.y}`}>${content}</div>`
      : nothing;
  return [
    hasRealCells && scale >= FITS_MARKER
      ? nothing
      : board.markers.map((each) => pin(each.cell, markerTemplate(board, each))).reverse(),
    position ? pin(position, character(board, position)) : nothing,
  ];
}

/** They stand in the gap around the board. */
function axes(board: GridBoard): unknown {
  if (!hasAxes(board) || board.view.isFigure) return nothing;
  const { box } = board.viewport;
  const { width, height } = sizeOf(board.scene);
  const axis = (name: string, along: 'x' | 'y', span: number, side: number): TemplateResult =>
    html`<div class="axis ${name}" aria-hidden="true">${ticks(box[along], span, side, board.scale).map((at) => html`<span .style=${`--${along}:${at}`}>${at}</span>`)}</div>`;
  return [axis('columns', 'x', box.width, width), axis('rows', 'y', box.height, height)];
}

function grid(board: GridBoard): TemplateResult {
  const { view, m, w, index } = board;
  const { width, height } = sizeOf(board.scene);
  const cursor = cursorOf(board);
  const { hasRealCells } = board.viewport;
  // Over the canvas only the keyboard's cell is an element, for screen readers.
  const cells = hasRealCells ? board.viewport.cells : { ...cursor, width: 1, height: 1 };
  const keyboard = keyboardInput(board, moveCursor, handleBoardKey);
  return html`<div class="placed" role="grid" tabindex="0" ?data-hidden=${!hasRealCells} aria-label=${m.board.name(m.algorithms[w.options.algorithm])}
    aria-description=${m.board.keys} aria-rowcount=${height} aria-colcount=${width} aria-readonly=${view.isReadonly.value}
    aria-activedescendant=${contains(cells, cursor) ? cellId(index, cursor) : nothing}
    .style=${`--x:${cells.x};--y:${cells.y};--across:${cells.width};--down:${cells.height}`}
    @keydown=${keyboard} @focus=${keyboard} @blur=${keyboard}>${cellRows(board, cells)}</div>`;
}

/** A canvas writes nothing in its cells, so the lines over it have no numbers to make room for. */
const NO_TEXTS = { showsNumbers: false, isTable: false, hasTexts: false };

export function drawGrid(board: GridBoard): TemplateResult {
  const { hasRealCells } = board.viewport;
  return html`<div class="map">${artCanvases(board)}${grid(board)}${hasRealCells ? nothing : canvas(board)}${drawing(hasRealCells ? board : { ...board, ...NO_TEXTS })}</div>
    ${pins(board)}${axes(board)}`;
}

/** The walker, as a small explorer in a hood. */
function character({ session, scene }: GridBoard, { x, y }: Point): TemplateResult {
  const walker = walkerOf(session);
  const isWading = tileAt(scene, { x: Math.round(x), y: Math.round(y) }) === 'water';
  return html`<svg class="walker" part="walker" aria-hidden="true" viewBox="0 0 16 16" data-facing=${walker.facing}
    ?data-walking=${walker.isMoving} ?data-wading=${isWading}>
    <path fill="#5b3719" d="M5 13h2.5v2.5H5zM8.5 13H11v2.5H8.5z"></path>
    <path fill="#6a3fd1" stroke="#fff" stroke-width=".8" d="M3.5 13.5l1.5-4.5a4.6 4.6 0 116 0l1.5 4.5z"></path>
    <g><circle fill="#ffd9b0" cx="8" cy="5.8" r="2.9"></circle><path stroke="#1c2230" d="M6.8 5.3v1M9.2 5.3v1"></path></g>
  </svg>`;
}
