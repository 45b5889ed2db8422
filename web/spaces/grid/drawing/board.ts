import { batch } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../../../board/context';
import { stage, tip } from '../../../board/stage';
import { contains, type Window } from '../../../board/viewport';
import type { Point } from '../../../engine';
import { sizeOf } from '../../../scene/scene';
import { artCanvases } from '../art/canvases';
import { brushTile, gridSurface } from '../input/actions';
import { cursorOf, handleBoardKey, moveCursor } from '../input/keyboard';
import { hasAxes, ticks } from './axes';
import { canvas } from './canvas';
import { cellId, cellRows, FITS_MARKER, markerTemplate } from './cells';
import { character } from './character';
import { drawing } from './line-layer';

function pins(lane: Lane<Point>): unknown {
  const { session, view, scale } = lane;
  const { cells, hasRealCells } = view.viewport;
  const { position } = session.walker;
  const pin = (cell: Point, content: unknown): unknown =>
    contains(cells, cell)
      ? html`<div class="pin placed" .style=${`--x:${cell.x};--y:${cell.y}`}>${content}</div>`
      : nothing;
  return [
    hasRealCells && scale >= FITS_MARKER
      ? nothing
      : lane.pins.map((each) => pin(each.cell, markerTemplate(lane, each))).reverse(),
    position ? pin(position, character(lane, position)) : nothing,
  ];
}

/** They stand in the gap around the board. */
function axes(lane: Lane<Point>): unknown {
  if (!hasAxes(lane) || lane.view.isFigure) return nothing;
  const { box } = lane.view.viewport;
  const { width, height } = sizeOf(lane.scene);
  const axis = (name: string, along: 'x' | 'y', span: number, side: number): TemplateResult =>
    html`<div class="axis ${name}" aria-hidden="true">${ticks(box[along], span, side, lane.scale).map((at) => html`<span .style=${`--${along}:${at}`}>${at}</span>`)}</div>`;
  return [axis('columns', 'x', box.width, width), axis('rows', 'y', box.height, height)];
}

function grid(lane: Lane<Point>): TemplateResult {
  const { view, m, w, index } = lane;
  const { width, height } = sizeOf(lane.scene);
  const cursor = cursorOf(lane);
  const { hasRealCells } = view.viewport;
  // Over the canvas only the keyboard's cell is an element, for screen readers.
  const cells = hasRealCells ? view.viewport.cells : { ...cursor, width: 1, height: 1 };
  const keydown = (event: KeyboardEvent): void => {
    if (batch(() => handleBoardKey(lane, event))) event.preventDefault();
  };
  const blur = (): void => {
    view.pointed.value = undefined;
  };
  return html`<div class="placed" role="grid" tabindex="0" ?data-hidden=${!hasRealCells} aria-label=${m.board.name(m.algorithms[w.options.algorithm])}
    aria-description=${m.board.keys} aria-rowcount=${height} aria-colcount=${width} aria-readonly=${view.isReadonly.value}
    aria-activedescendant=${contains(cells, cursor) ? cellId(index, cursor) : nothing}
    .style=${`--x:${cells.x};--y:${cells.y};--across:${cells.width};--down:${cells.height}`}
    @keydown=${keydown} @focus=${() => moveCursor(lane, cursor)} @blur=${blur}>${cellRows(lane, cells)}</div>`;
}

export function gridBoard(lane: Lane<Point>): TemplateResult {
  const { viewport, pointedCell } = lane.view;
  const content =
    (): unknown => html`<div class="map">${artCanvases(lane)}${grid(lane)}${viewport.hasRealCells ? nothing : canvas(lane)}${drawing(lane)}</div>
    ${pins(lane)}${axes(lane)}${pointedCell ? tip(lane, pointedCell) : nothing}`;
  const boxOf = (cell: Point): Window => ({ ...cell, width: 1, height: 1 });
  return stage(lane, { surface: gridSurface(lane), draws: brushTile(lane) !== undefined, content, boxOf });
}
