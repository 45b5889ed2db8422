// The layout that fills a projector's screen.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import { describeSettings } from '../narration/descriptions';
import { board, orderLine } from '../panels/board';
import { legend } from '../panels/legend';
import { pair } from '../panels/pair';
import { type Panel, section } from '../panels/panel';
import { predict } from '../panels/predict';
import { sentence } from '../panels/sentence';
import { timeline } from '../panels/timeline';

export function presentation(
  lanes: readonly [Lane, ...Lane[]],
  panels: readonly Panel[],
  beside: unknown,
): TemplateResult {
  const [first, second] = lanes;
  const { m, w } = first;
  const name = html`<p class="caption"><b>${m.algorithms[w.options.algorithm]}</b> <small>${describeSettings(m, w.shown)}</small></p>`;
  return html`<div class="presentation filling">
    <div class="row heading">${second ? nothing : name}${legend(lanes)}</div>
    <div class="middle">
      ${second ? pair(lanes, false) : [board(first), beside]}
      ${second || panels.length === 0 ? nothing : html`<div class="side">${panels.map(section)}</div>`}
    </div>
    <div class="controls">
      ${timeline(first, { isFull: true, presents: true })}
      ${second ? nothing : sentence(first)}${predict(first)}${second ? nothing : orderLine(first)}
    </div>
  </div>`;
}
