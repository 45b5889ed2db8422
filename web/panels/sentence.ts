import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import { rich } from '../board/controls';
import { narrate } from '../narration/narration';
import { activePen } from '../spaces/graph/input/pointer';
import { brushTile } from '../spaces/grid/input/actions';

function hint(lane: Lane): string {
  const { m, view, moment, session } = lane;
  const { walker } = session;
  if (view.carried.value) return m.carrying;
  if (brushTile(lane) === 'goal' && lane.scene.rows) return m.goalHint;
  if (walker.isStuck) return m.walker.stuck;
  if (moment.phase !== 'before' || moment.run.refusal || lane.index > 0) return '';
  if (walker.position) return view.brush.value === 'walk' ? m.walker.brushHint : m.walker.hint;
  if (lane.scene.graph) return /edge|arrow/.test(activePen(lane, lane.scene) ?? '') ? m.diagram.hint : '';
  return brushTile(lane) && !lane.scene.floods ? m.drawHint : '';
}

/** A figure's line of results. */
export function summary({ moment, m, w }: Lane): TemplateResult {
  const cost = moment.path.length > 0 ? w.cost(moment.run.result?.cost ?? 0) : undefined;
  return html`<p class="summary" part="summary">${m.result.summary(moment.expanded, cost)}</p>`;
}

/** A figure has no sentence to say why it shows no search. */
export const refusal = ({ moment: { run }, m }: Lane): unknown =>
  run.refusal ? html`<p class="warning" part="error" role="alert">${run.refusal.say(m.engine)}</p>` : nothing;

export function sentence(lane: Lane): unknown {
  const { moment, w, m, session } = lane;
  const { playback, isSearching } = session;
  // It names the runner-up, which is often the answer.
  if (session.prediction.question)
    return lane.scene.compare && html`<p class="sentence">${lane.index > 0 ? m.openList.hidden : ''}</p>`;
  const isWaiting = isSearching && !(moment.phase === 'after' && moment.run.result);
  const text = isWaiting ? m.timeline.searching(session.progress) : narrate(moment, w);
  // A screen reader hears where playback stops, not every step on the way.
  const isQuiet = playback.isPlaying || isSearching || session.prediction.mode !== 'off';
  return html`<p class="sentence" part="sentence" role="status" aria-live=${isQuiet ? 'off' : 'polite'}>${rich(text)} <span>${hint(lane)}</span></p>`;
}
