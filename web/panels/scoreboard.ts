import { html, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Board } from '../board/context';
import type { Algorithm } from '../engine';
import { EngineError } from '../engine/api/errors';
import { grouped } from '../messages/numbers';
import { algorithmsFor } from '../playback/searches';
import type { Panel } from './panel';

function chart({ session, m, w }: Board): TemplateResult {
  const scores = session.searches.scores.value.output.value;
  const results = Object.values(scores).flatMap((score) => (score instanceof EngineError ? [] : score));
  const bar = (name: 'cost' | 'expanded', value: number, text: string): TemplateResult => {
    const most = Math.max(1, ...results.map((result) => result[name]).filter(Number.isFinite));
    return html`<td><span class="bar" data-bar=${name} .style=${`--share:${value / most}`}>${text}</span></td>`;
  };
  const cellsOf = (algorithm: Algorithm): unknown => {
    const score = scores[algorithm];
    if (!score || score instanceof EngineError)
      return html`<td colspan="2" class="note">${score ? m.scoreboard.refused : '…'}</td>`;
    // The cost of a path that stops short is not one to compare.
    const cost =
      score.status === 'found'
        ? bar('cost', score.cost, w.amount(score.cost))
        : html`<td class="note">${m.scoreboard.notReached}</td>`;
    return [cost, bar('expanded', score.expanded, grouped(score.expanded))];
  };
  return html`<table class="scores" ${ref(session.showScoresIn)}>
    <thead><tr><th>${m.settings.algorithm}</th><th>${m.scoreboard.cost}</th><th>${m.scoreboard.expanded}</th></tr></thead>
    <tbody>${algorithmsFor(session.kind).map((algorithm) => html`<tr><th scope="row">${m.algorithms[algorithm]}</th>${cellsOf(algorithm)}</tr>`)}</tbody>
  </table>`;
}

export const scoreboard = (board: Board): Panel => ({
  name: 'scoreboard',
  title: board.m.scoreboard.name,
  content: () => chart(board),
});
