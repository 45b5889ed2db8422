// All that is drawn over the cells: the search's lines, and what the reader is pointing at.
import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Mark } from '../../../board/appearance';
import type { Lane } from '../../../board/context';
import { dottedRoute, type Line, linesOf, outline, routeBack } from '../../../board/lines';
import { markTemplate } from '../../../board/marks';
import type { Point } from '../../../engine';
import { cursorOf } from '../input/keyboard';

/** A longer path takes the browser more than a frame to cut into dashes. */
const LONGEST_DRAWN_IN = 20_000;

function lineTemplate(line: Line): unknown {
  const isDrawnIn = line.kind.startsWith('path') && line.d.length < LONGEST_DRAWN_IN;
  return markTemplate(line, line.kind, isDrawnIn ? 1 : undefined);
}

/** Each walker is a dot: a line of no length, with round ends. */
function crowd({ session, overlay, index, scale }: Lane<Point>): unknown {
  if (!overlay?.flow || index > 0) return nothing;
  const d = session.crowd.positions.map(({ x, y }) => `M${x.toFixed(2)} ${y.toFixed(2)}h0`).join('');
  const width = Math.max(5 / scale, 0.3);
  return [
    markTemplate({ d, stroke: 'on-marker', width: width + 3 / scale }),
    markTemplate({ d, stroke: 'landmark', width }, 'crowd'),
  ];
}

export function drawing(lane: Lane<Point>): TemplateResult {
  const { view, moment, session, scale } = lane;
  const { box, cells } = view.viewport;
  const { position, ahead } = session.walker;
  const { prediction } = session;
  const asked = lane.index === 0 && prediction.mode === 'numbers' ? prediction.question?.cell : undefined;
  const pointed = view.pointedCell;
  const label = pointed && moment.info(pointed)?.label;
  const ring = (kind: string, cell: Point | undefined, pixels: number, look: Omit<Mark, 'd'>): unknown =>
    cell ? markTemplate({ d: outline(cell), width: pixels / scale, ...look }, kind) : nothing;
  // The route to the cell that is pointed at takes the place of the one to the current cell.
  const lines = linesOf(lane, cells).filter(({ kind }) => !label || kind !== 'route');
  return html`<svg class="lines" aria-hidden="true" viewBox="${box.x - 0.5} ${box.y - 0.5} ${box.width} ${box.height}" preserveAspectRatio="none">
    ${repeat(lines, ({ kind }, i) => (kind === 'check' ? i : kind), lineTemplate)}
    ${label ? lineTemplate(dottedRoute(routeBack(moment, label), scale)) : nothing}
    ${position ? lineTemplate(dottedRoute([position, ...ahead].reverse(), scale)) : nothing}
    ${crowd(lane)}${ring('asked', asked, 3, { stroke: 'warning', dash: '.12 .16' })}
    ${ring('pointed', pointed, 1.5, { stroke: 'muted' })}${ring('cursor', cursorOf(lane), 4, { stroke: 'accent' })}
  </svg>`;
}
