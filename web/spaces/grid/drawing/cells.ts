// The board as real elements: an ARIA grid laid out by CSS grid.
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { appearanceOf } from '../../../board/appearance';
import { cellContent, cellStyle } from '../../../board/marks';
import type { Box } from '../../../board/viewport';
import { markerElement } from '../../../diagram/markers';
import type { Point } from '../../../engine';
import { indexOf } from '../../../engine/api/arguments';
import { describePlace } from '../../../narration/descriptions';
import type { PlaceInfo } from '../../../playback/moment';
import { isSame } from '../../../scene/scene';
import type { PlacedMarker } from '../edits';
import { faceOf } from '../layers/marks';
import { layerText } from '../layers/messages';
import { stateAt } from '../layers/states';
import { markerOn } from '../markers';
import { sizeOf } from '../scene';
import { rangeShapeOf } from '../shape';
import { type GridBoard, infoAt, overlayText, placeDataOf } from '../snapshot';

/** In a smaller cell a marker would be lost, so it is pinned over the board instead. */
export const FITS_MARKER = 22;

export const cellId = (index: number, { x, y }: Point): string => `cell-${index}-${x}-${y}`;

export const markerTemplate = ({ view, markers, moment, shown }: GridBoard, marker: PlacedMarker): TemplateResult =>
  markerElement(
    marker.kind,
    markers.indexOf(marker),
    isSame(view.carried.value, marker.cell),
    faceOf(moment, shown, marker),
  );

function spokenName(board: GridBoard, cell: Point, info: PlaceInfo<Point> | undefined): string {
  const { scene, moment, w, m, overlay, shown } = board;
  const index = indexOf(sizeOf(scene), cell);
  const words = [describePlace(moment.run, stateAt(moment, shown, cell), info, w)];
  const marker = markerOn(board, cell);
  const { letter, order } = marker ? faceOf(moment, shown, marker) : {};
  if (letter) words.push(layerText(m).goal(letter, order));
  if (marker?.kind === 'landmark') words.push(m.markers.landmark);
  if (rangeShapeOf(moment.run)?.has(cell)) words.push(m.legend.range);
  if (overlay && !Number.isNaN(overlay.value(index))) {
    const next = overlay.flow?.next(cell);
    const name = overlay.showsFaults && !overlay.isFault(index) ? 'estimate' : overlay.name;
    words.push(`${m.lab.overlays[name]}: ${next ? w.name(next) : overlayText(overlay, overlay.value(index), w)}`);
  }
  return words.join(', ');
}

function cellTemplate(board: GridBoard, cell: Point, info: PlaceInfo<Point> | undefined): TemplateResult {
  const data = placeDataOf(board, cell, info);
  const appearance = appearanceOf(data);
  const marker = board.scale >= FITS_MARKER && board.view.viewport.hasRealCells && markerOn(board, cell);
  const spoken = spokenName(board, cell, info);
  // A label may not replace visible text with other words, so a cell with numbers is named by its content.
  const isNumbered = appearance.texts.length > 0;
  return html`<div role="gridcell" part="cell" id=${cellId(board.index, cell)}
    aria-colindex=${cell.x + 1} aria-label=${isNumbered ? nothing : spoken}
    data-x=${cell.x} data-y=${cell.y} data-tile=${data.tile} data-state=${data.state ?? nothing}
    ?data-back=${data.side === 1} ?data-reopened=${data.isReopened} ?data-fault=${data.isFault}
    .style=${cellStyle(appearance)}>${cellContent(appearance)}${isNumbered ? html`<span class="spoken">${spoken}</span>` : nothing}${marker ? markerTemplate(board, marker) : nothing}</div>`;
}

export function cellRows(board: GridBoard, cells: Box): unknown {
  const { moment, m, w, labels, overlay, scale, view } = board;
  const range = (first: number, length: number): number[] => Array.from({ length }, (_, i) => first + i);
  const shared = [
    moment.run,
    m,
    w.scale,
    labels,
    overlay?.name,
    scale,
    board.stressed,
    board.artwork,
    board.shown,
    board.shown === 'all' && moment.phase,
    view.carried.value,
  ];
  // From one step to the next, few cells change.
  const cellAt = (cell: Point): unknown => {
    const info = infoAt(board, cell);
    const changes = [
      info?.state,
      info?.label?.index,
      info?.waiting?.index,
      ...[0, 1].map((side) => info?.labels[side]?.index),
    ];
    return guard([...shared, ...changes], () => cellTemplate(board, cell, info));
  };
  const row = (y: number): TemplateResult =>
    html`<div role="row" aria-rowindex=${y + 1}>${repeat(range(cells.x, cells.width), Number, (x) => cellAt({ x, y }))}</div>`;
  return guard([...shared, moment, ...Object.values(cells)], () => repeat(range(cells.y, cells.height), Number, row));
}
