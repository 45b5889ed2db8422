// The layout that fills a projector's screen.
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../board/context';
import { describeSettings } from '../narration/descriptions';
import { boardView, pair } from '../panels/board';
import { legend } from '../panels/legend';
import { type Panel, section } from '../panels/panel';
import { predict } from '../panels/predict';
import { orderLine, sentence } from '../panels/sentence';
import { timeline } from '../panels/timeline';
import { isTreeAlone } from '../panels/tree';

export function presentation(
  boards: readonly [Board, ...Board[]],
  panels: readonly Panel[],
  tree: unknown,
  code?: TemplateResult,
): TemplateResult {
  const [first, second] = boards;
  const { m, w } = first;
  const name = html`<p class="caption"><b>${m.algorithms[w.options.algorithm]}</b> <small>${describeSettings(m, w.shown)}</small></p>`;
  const board = tree !== nothing && isTreeAlone(first).value ? nothing : boardView(first);
  return html`<div class="presentation filling">
    <div class="row heading">${second ? nothing : name}${legend(boards)}</div>
    <div class="middle" ?data-code=${code}>
      ${second ? pair(boards, false) : [board, tree]}${code}
      ${second || panels.length === 0 ? nothing : html`<div class="side">${panels.map(section)}</div>`}
    </div>
    <div class="controls">
      ${timeline(first, { isFull: true, presents: true })}
      ${second ? nothing : sentence(first)}${predict(first)}${second ? nothing : orderLine(first)}
    </div>
  </div>`;
}
