import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../board/context';
import { rich } from '../board/controls';
import type { Snapshot } from '../board/snapshot';
import { narrate } from '../narration/narration';
import { orderOfExpansion } from '../narration/outcome';
import { kindOf } from '../spaces';

/** A figure's line of results. */
export function summary({ moment, m, w }: Board): TemplateResult {
  const cost = moment.path.length > 0 ? w.amount(moment.run.result?.cost ?? 0) : undefined;
  return html`<p class="summary" part="summary">${m.result.summary(moment.expanded, cost)}</p>`;
}

/** A figure has no sentence to say why it shows no search. */
export const refusal = ({ moment: { run }, m }: Board): unknown =>
  run.refusal ? html`<p class="warning" part="error" role="alert">${run.refusal.say(m.engine)}</p>` : nothing;

export function sentence(board: Board): unknown {
  const { moment, w, m, session } = board;
  const { playback, isSearching } = session;
  // It names the runner-up, which is often the answer.
  if (board.question || board.isHeldBack)
    return board.scene.compare && html`<p class="sentence">${board.isHeldBack ? m.openList.hidden : ''}</p>`;
  const isWaiting = isSearching && !(moment.phase === 'after' && moment.run.result);
  const text = isWaiting ? m.timeline.searching(session.progress) : narrate(moment, w);
  // A screen reader hears where playback stops, not every step on the way.
  const isQuiet = playback.isPlaying || isSearching || session.prediction.mode !== 'off';
  const hint = kindOf(board.scene).hint(board, moment.phase === 'before' && !moment.run.refusal && board.index === 0);
  const isLong = session.searches.runs.some(({ analysis }) => analysis.layers.value);
  return html`<p class="sentence" part="sentence" ?data-long=${isLong} role="status" aria-live=${isQuiet ? 'off' : 'polite'}>${rich(text)} <span>${hint}</span></p>`;
}

/** What an exam asks. It is undefined unless a search is short enough to list. */
export function orderText({ moment, w }: Snapshot): string | undefined {
  if (!moment.run.kind.hasFewRoutes) return undefined;
  return moment.phase === 'before' ? '' : orderOfExpansion(moment, w);
}

export function orderLine(board: Board): unknown {
  const { m } = board;
  const order = orderText(board);
  if (order === undefined) return nothing;
  return html`<p class="order" part="order" tabindex=${order ? 0 : nothing}>${order ? html`<span>${m.diagram.order}:</span> ${order}` : nothing}</p>`;
}
