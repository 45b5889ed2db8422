// All that is drawn over the cells: the search's lines, and what the reader is pointing at.
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Mark } from '../../../board/appearance';
import { placeOn } from '../../../board/context';
import { cursorOf } from '../../../board/keyboard';
import { markTemplate } from '../../../board/marks';
import type { Point } from '../../../engine';
import { crowdOf } from '../crowd';
import { pointedState } from '../layers/states';
import { outline } from '../shape';
import type { GridBoard } from '../snapshot';
import { walkerOf } from '../walker';
import { clipOf } from './gaps';
import { dottedRoute, type Line, linesOf, routeBack } from './lines';

/** A longer path takes the browser more than a frame to cut into dashes. */
const LONGEST_DRAWN_IN = 20_000;

function lineTemplate(line: Line, clipId: string | undefined): unknown {
  const isDrawnIn = line.kind.startsWith('path') && line.d.length < LONGEST_DRAWN_IN;
  const clip = clipId && line.routes ? `url(#${clipId})` : nothing;
  return svg`<g clip-path=${clip}>${markTemplate(line, line.kind, isDrawnIn ? 1 : undefined)}</g>`;
}

/** Each walker is a dot: a line of no length, with round ends. */
function crowd(board: GridBoard): unknown {
  const { overlay, index, scale } = board;
  if (!overlay?.flow || index > 0) return nothing;
  const d = crowdOf(board)
    .positions.map(({ x, y }) => `M${x.toFixed(2)} ${y.toFixed(2)}h0`)
    .join('');
  const width = Math.max(5 / scale, 0.3);
  return [
    markTemplate({ d, stroke: 'on-marker', width: width + 3 / scale }),
    markTemplate({ d, stroke: 'landmark', width }, 'crowd'),
  ];
}

export function drawing(board: GridBoard): TemplateResult {
  const { view, moment, session, scale } = board;
  const { box, cells } = board.viewport;
  const { position, ahead } = walkerOf(session);
  const pointed = placeOn(board, view.pointed.value);
  const label = pointed && moment.info(pointedState(board, pointed))?.label;
  const ring = (kind: string, cell: Point | undefined, pixels: number, look: Omit<Mark, 'd'>): unknown =>
    cell ? markTemplate({ d: outline(cell), width: pixels / scale, ...look }, kind) : nothing;
  // The route to the cell that is pointed at takes the place of the one to the current cell.
  const lines = linesOf(board, cells).filter(({ kind }) => !label || kind !== 'route');
  if (label) lines.push(dottedRoute(routeBack(moment, label), scale));
  if (position) lines.push(dottedRoute([position, ...ahead].reverse(), scale));
  const clip = clipOf(board, lines, cells);
  const clipId = clip && `gaps-${board.index}`;
  const keyOf = ({ kind }: Line, i: number): unknown => (kind === 'check' || kind === 'route' ? i : kind);
  return html`<svg class="lines" aria-hidden="true" viewBox="${box.x - 0.5} ${box.y - 0.5} ${box.width} ${box.height}" preserveAspectRatio="none">
    ${clip ? svg`<clipPath id=${clipId}><path clip-rule="evenodd" d=${clip}></path></clipPath>` : nothing}
    ${repeat(lines, keyOf, (line) => lineTemplate(line, clipId))}
    ${crowd(board)}
    ${ring('pointed', pointed, 1.5, { stroke: 'muted' })}${ring('cursor', cursorOf(board), 4, { stroke: 'accent' })}
  </svg>`;
}
