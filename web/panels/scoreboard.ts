import { html, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import { panel } from './panel';

function chart({ session, m, w }: Lane): TemplateResult {
  const scores = [...session.workspace.scores];
  const bar = (name: 'cost' | 'expanded', value: number, text: string): TemplateResult => {
    const most = Math.max(1, ...scores.map(([, result]) => result?.[name] ?? 0).filter(Number.isFinite));
    return html`<td><span class="bar" data-bar=${name} .style=${`--share:${value < Infinity ? value / most : 0}`}>${text}</span></td>`;
  };
  return html`<table class="scores">
    <thead><tr><th>${m.settings.algorithm}</th><th>${m.scoreboard.cost}</th><th>${m.scoreboard.expanded}</th></tr></thead>
    <tbody>${scores.map(
      ([algorithm, result]) =>
        html`<tr><th scope="row">${m.algorithms[algorithm]}</th>${
          result
            ? [bar('cost', result.cost, w.cost(result.cost)), bar('expanded', result.expanded, `${result.expanded}`)]
            : html`<td colspan="2" class="note">${m.scoreboard.refused}</td>`
        }</tr>`,
    )}</tbody>
  </table>`;
}

export const scoreboard = (lane: Lane, opensAtFirst: boolean): TemplateResult =>
  panel(lane, 'scoreboard', lane.m.scoreboard.name, opensAtFirst, () => chart(lane));
