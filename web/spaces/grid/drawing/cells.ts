// The board as real elements: an ARIA grid laid out by CSS grid.
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { appearanceOf } from '../../../board/appearance';
import type { Lane } from '../../../board/context';
import { factsOf, overlayText } from '../../../board/lens';
import { cellContent, cellStyle } from '../../../board/marks';
import type { Window } from '../../../board/viewport';
import type { Point } from '../../../engine';
import { indexOf } from '../../../engine/api/arguments';
import { describeCell } from '../../../narration/descriptions';
import { placeName } from '../../../narration/wording';
import type { CellInfo } from '../../../playback/moment';
import { isSame, sizeOf } from '../../../scene/scene';
import type { Pin } from '../edits';
import { LETTERS, pinAt } from './pins';
import { rangeShapeOf } from './shape';

/** In a smaller cell a marker would be lost, so it is pinned over the board instead. */
export const FITS_MARKER = 22;

export const cellId = (board: number, { x, y }: Point): string => `cell-${board}-${x}-${y}`;

export function markerTemplate({ view, pins }: Lane, pin: Pin): TemplateResult {
  const isCarried = isSame(view.carried.value?.cell, pin.cell);
  return html`<span class="marker" part="marker" aria-hidden="true" data-marker=${pin.kind} data-pin=${pins.indexOf(pin)} data-letter=${LETTERS[pin.kind]} ?data-carried=${isCarried}></span>`;
}

function spokenName(lane: Lane<Point>, cell: Point, info: CellInfo<Point> | undefined): string {
  const { scene, moment, w, m, overlay } = lane;
  const index = indexOf(sizeOf(scene), cell);
  const words = [describeCell(scene, cell, info, w)];
  if (pinAt(lane, cell)?.kind === 'landmark') words.push(m.markers.landmark);
  if (rangeShapeOf(moment.run)?.has(cell)) words.push(m.legend.range);
  if (overlay && !Number.isNaN(overlay.value(index))) {
    const next = overlay.flow?.next(cell);
    const shown = overlay.showsFaults && !overlay.isFault(index) ? 'estimate' : overlay.name;
    words.push(`${m.lab.overlays[shown]}: ${next ? placeName(next) : overlayText(overlay, overlay.value(index), w)}`);
  }
  return words.join(', ');
}

function cellTemplate(lane: Lane<Point>, cell: Point, info: CellInfo<Point> | undefined): TemplateResult {
  const facts = factsOf(lane, cell, info);
  const appearance = appearanceOf(facts);
  const marker = lane.scale >= FITS_MARKER && lane.view.viewport.hasRealCells && pinAt(lane, cell);
  const spoken = spokenName(lane, cell, info);
  // A label may not replace visible text with other words, so a cell with numbers is named by its content.
  const isNumbered = appearance.texts.length > 0;
  return html`<div role="gridcell" part="cell" id=${cellId(lane.index, cell)}
    aria-colindex=${cell.x + 1} aria-label=${isNumbered ? nothing : spoken}
    data-x=${cell.x} data-y=${cell.y} data-tile=${facts.tile} data-state=${facts.state ?? nothing}
    ?data-back=${facts.side === 1} ?data-reopened=${facts.isReopened} ?data-fault=${facts.isFault}
    .style=${cellStyle(appearance)}>${cellContent(appearance)}${isNumbered ? html`<span class="spoken">${spoken}</span>` : nothing}${marker ? markerTemplate(lane, marker) : nothing}</div>`;
}

export function cellRows(lane: Lane<Point>, cells: Window): unknown {
  const { moment, m, w, labels, overlay, scale, view } = lane;
  const range = (first: number, length: number): number[] => Array.from({ length }, (_, i) => first + i);
  const board = [moment.run, m, w.scale, labels, overlay?.name, scale, lane.stressed, lane.artwork, view.carried.value];
  // From one step to the next, few cells change.
  const cellAt = (cell: Point): unknown => {
    const info = moment.info(cell);
    const changes = [
      info?.state,
      info?.label?.index,
      info?.waiting?.index,
      ...[0, 1].map((side) => info?.labels[side]?.index),
    ];
    return guard([...board, ...changes], () => cellTemplate(lane, cell, info));
  };
  const row = (y: number): TemplateResult =>
    html`<div role="row" aria-rowindex=${y + 1}>${repeat(range(cells.x, cells.width), Number, (x) => cellAt({ x, y }))}</div>`;
  return guard([...board, moment, ...Object.values(cells)], () => repeat(range(cells.y, cells.height), Number, row));
}
