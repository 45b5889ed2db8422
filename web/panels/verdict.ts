import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../board/context';
import { rich } from '../board/controls';
import { describeGuarantee, describeVerdict } from '../narration/outcome';
import { kindOf } from '../spaces';
import { copyButton } from './copy-button';
import type { Panel } from './panel';

export function guaranteeLine({ moment: { run }, w }: Board): TemplateResult {
  const guarantee = run.analysis.guarantee.value;
  const isCheapest = guarantee === 'shortest';
  return html`<p class=${isCheapest ? 'note' : 'warning'} data-guarantee=${guarantee}>${isCheapest ? '✓' : '!'} ${describeGuarantee(run, w)}</p>`;
}

function waypoints(board: Board): unknown {
  const { moment, m, scene } = board;
  if (moment.path.length === 0) return nothing;
  const { name, text } = kindOf(scene).writePath(board);
  return html`<label class="note">${name}<textarea readonly rows="3" .value=${text}></textarea></label>${copyButton(m, text)}`;
}

export function verdict(board: Board): Panel {
  const { moment, m, w } = board;
  const after = (): unknown =>
    moment.phase === 'after' ? html`<p>${rich(describeVerdict(moment.run, w))}</p>` : nothing;
  return { name: 'verdict', title: m.verdict.name, content: () => [guaranteeLine(board), after(), waypoints(board)] };
}
