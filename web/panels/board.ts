import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import type { Point } from '../engine';
import { orderOfExpansion } from '../narration/outcome';
import { graphBoard } from '../spaces/graph/drawing/board';
import { graphForm } from '../spaces/graph/input/form';
import { gridBoard } from '../spaces/grid/drawing/board';

export function board(lane: Lane): TemplateResult {
  if (!lane.scene.graph) return gridBoard(lane as Lane<Point>);
  return graphBoard(lane as Lane<string>, graphForm(lane as Lane<string>));
}

/** What an exam asks about a graph. */
export function orderLine({ scene, moment, m, w }: Lane): unknown {
  if (!scene.graph) return nothing;
  const order = moment.phase === 'before' ? '' : orderOfExpansion(moment, w);
  return html`<p class="order" part="order" tabindex=${order ? 0 : nothing}>${order ? html`<span>${m.diagram.order}:</span> ${order}` : nothing}</p>`;
}
