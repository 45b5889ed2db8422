// The board as real elements: an ARIA grid laid out by CSS grid.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Point } from '../engine';
import { indexOf } from '../engine/checks';
import { TRAITS } from '../model/algorithms';
import type { CellInfo } from '../model/moment';
import { describeCell } from '../model/narration';
import { type Marker, markerAt, sizeOf, tileAt } from '../scene/scene';
import type { Lane } from './context';
import type { SurveyOverlay } from './survey-overlay';
import type { Window } from './viewport';

/** The cell sizes, in pixels, from which the main number fits, and then all three. */
export const FITS_ONE_NUMBER = 20;
export const FITS_ALL_NUMBERS = 40;

const FULL_SIZE_LENGTH = 4;

/** The style that sets a long number smaller; empty for a short one. */
const fitOf = ({ length }: string): string => (length > FULL_SIZE_LENGTH ? `--fit:${FULL_SIZE_LENGTH / length}` : '');

export const cellId = (board: number, { x, y }: Point): string => `cell-${board}-${x}-${y}`;

export function markerTemplate({ view }: Lane, marker: Marker): TemplateResult {
  const letter = marker === 'start' ? 'S' : 'G';
  return html`<span class="marker" part="marker" aria-hidden="true" data-marker=${marker} ?data-carried=${view.carried === marker}>${letter}</span>`;
}

function labels({ moment, w, view }: Lane, cell: Point, { label }: CellInfo): unknown {
  const { scale } = view.viewport;
  if (!label || scale < FITS_ONE_NUMBER) return nothing;
  const { key, quantities } = TRAITS[w.options.algorithm];
  const text = w.cost(label[key], 1);
  // A whole number is given the room of its neighbours with decimals, or it would be shown alone among dots.
  const length = w.hasFractions && !text.includes('.') ? text.length + 2 : text.length;
  if (length * 6 > scale) return nothing;
  const fit = fitOf(text);
  const main = html`<b .style=${fit}>${text}</b>`;
  if (scale < FITS_ALL_NUMBERS || (fit && text.length * 13 > scale)) return main;
  const parent = moment.parentOf(label)?.cell;
  const angle = parent && Math.atan2(parent.y - cell.y, parent.x - cell.x);
  const corner = (name: 'g' | 'h') =>
    name !== key && quantities.includes(name)
      ? html`<small class=${name} .style=${fit}>${w.cost(label[name], 1)}</small>`
      : nothing;
  return html`${main}${corner('g')}${corner('h')}${parent ? html`<i .style=${`rotate:${angle}rad`}></i>` : nothing}`;
}

function surveyLabels({ w, view }: Lane, overlay: SurveyOverlay, index: number): unknown {
  if (view.viewport.scale < FITS_ONE_NUMBER || Number.isNaN(overlay.value(index))) return nothing;
  const isOver = view.overlay === 'overestimates' && overlay.heat(index) > 0;
  const text = w.cost(overlay.value(index), 1);
  const truth = isOver
    ? html`<small class="h" .style=${fitOf(text)}>&gt;${w.cost(overlay.survey.remaining[index] ?? 0, 1)}</small>`
    : nothing;
  return html`<b .style=${fitOf(text)}>${text}</b>${truth}`;
}

function cellTemplate(lane: Lane, cell: Point, overlay: SurveyOverlay | undefined): TemplateResult {
  const { moment, w, m, view } = lane;
  const { scene } = moment.run;
  const reached = moment.info(cell);
  const info = overlay ? undefined : reached;
  const index = indexOf(sizeOf(scene), cell);
  const tile = tileAt(scene, cell);
  const marker = markerAt(scene, cell);
  const heat = overlay?.heat(index);
  const isFault = overlay?.colour === 'goal' && heat;
  const surveyed =
    overlay && !Number.isNaN(overlay.value(index))
      ? `, ${m.lab.overlays[isFault || view.overlay === 'remaining' ? view.overlay : 'estimate']}: ${w.cost(overlay.value(index))}`
      : '';
  const spoken = describeCell(scene, cell, reached, w) + surveyed;
  let numbers: unknown = nothing;
  if (overlay && !marker) numbers = surveyLabels(lane, overlay, index);
  else if (info && !marker) numbers = labels(lane, cell, info);
  // A label may not replace visible text with other words, so a cell with numbers is named by its content.
  const isNumbered = numbers !== nothing;
  let content: unknown = marker ? markerTemplate(lane, marker) : nothing;
  if (isNumbered)
    content = html`<span class="numbers" aria-hidden="true">${numbers}</span><span class="spoken">${spoken}</span>`;
  return html`<div role="gridcell" part="cell" id=${cellId(lane.index, cell)}
    aria-colindex=${cell.x + 1} aria-label=${isNumbered ? nothing : spoken}
    data-x=${cell.x} data-y=${cell.y} data-tile=${tile} data-state=${info?.state ?? nothing}
    ?data-back=${info?.label?.side === 1} ?data-reopened=${info?.history.some(({ kind }) => kind === 'reopen')}
    ?data-ground=${typeof tile === 'number'} ?data-fault=${isFault}
    .style=${heat ? `--fill:color-mix(in srgb,var(--_${overlay?.colour}) ${heat * 35}%,var(--_floor))` : ''}>${content}</div>`;
}

export function cellRows(lane: Lane, cells: Window, overlay: SurveyOverlay | undefined): TemplateResult[] {
  const range = (first: number, length: number): number[] => Array.from({ length }, (_, i) => first + i);
  return range(cells.y, cells.height).map(
    (y) =>
      html`<div role="row" aria-rowindex=${y + 1}>${range(cells.x, cells.width).map((x) => cellTemplate(lane, { x, y }, overlay))}</div>`,
  );
}
