import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import { rich } from '../board/controls';
import { corners } from '../board/lines';
import { describeVerdict } from '../model/narration';
import { copyButton } from './copy-button';
import { panel } from './panel';

export function guaranteeLine({ moment: { run }, m }: Lane): TemplateResult {
  const { guarantee } = run;
  const isShortest = guarantee === 'shortest';
  return html`<p class=${isShortest ? 'note' : 'warning'} data-guarantee=${guarantee}>${isShortest ? '✓' : '!'} ${m.guarantees[guarantee]}</p>`;
}

function waypoints({ moment, m, update }: Lane): unknown {
  if (moment.path.length === 0) return nothing;
  const text = (moment.run.result?.waypoints ?? corners(moment.path)).map(({ x, y }) => `(${x}, ${y})`).join(' ');
  return html`<label class="note">${m.verdict.waypoints}<textarea readonly rows="3" .value=${text}></textarea></label>${copyButton(m, text, update)}`;
}

export function verdict(lane: Lane, opensAtFirst: boolean): TemplateResult {
  const { moment, m, w } = lane;
  const after = (): unknown =>
    moment.phase === 'after' ? html`<p>${rich(describeVerdict(moment.run, w))}</p>` : nothing;
  return panel(
    lane,
    'verdict',
    m.verdict.name,
    opensAtFirst,
    () => html`${guaranteeLine(lane)}${after()}${waypoints(lane)}`,
  );
}
