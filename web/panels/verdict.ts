import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import { rich } from '../board/controls';
import { corners } from '../board/lines';
import type { Point } from '../engine';
import { describeGuarantee, describeVerdict } from '../narration/outcome';
import { copyButton } from './copy-button';
import type { Panel } from './panel';

export function guaranteeLine({ moment: { run }, w }: Lane): TemplateResult {
  const guarantee = run.appraisal.guarantee.value;
  const isCheapest = guarantee === 'shortest';
  return html`<p class=${isCheapest ? 'note' : 'warning'} data-guarantee=${guarantee}>${isCheapest ? '✓' : '!'} ${describeGuarantee(run, w)}</p>`;
}

const turnsOf = ({ moment }: Lane<Point>): string =>
  (moment.run.result?.waypoints ?? corners(moment.path)).map(({ x, y }) => `(${x}, ${y})`).join(' ');

function waypoints(lane: Lane): unknown {
  const { moment, m, scene } = lane;
  if (moment.path.length === 0) return nothing;
  const text = scene.graph ? moment.path.join(' → ') : turnsOf(lane as Lane<Point>);
  return html`<label class="note">${scene.graph ? m.states.path : m.verdict.waypoints}<textarea readonly rows="3" .value=${text}></textarea></label>${copyButton(m, text)}`;
}

export function verdict(lane: Lane): Panel {
  const { moment, m, w } = lane;
  const after = (): unknown =>
    moment.phase === 'after' ? html`<p>${rich(describeVerdict(moment.run, w))}</p>` : nothing;
  return { name: 'verdict', title: m.verdict.name, content: () => [guaranteeLine(lane), after(), waypoints(lane)] };
}
