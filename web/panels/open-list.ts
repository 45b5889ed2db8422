import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import type { Point, TraceEvent } from '../engine';
import { TRAITS } from '../model/algorithms';
import { cellName } from '../model/wording';
import { isSame } from '../scene/scene';
import { panel } from './panel';

const FIRST_ROWS = 8;
const MORE_ROWS = 200;

function row({ moment, w, view, update }: Lane, entry: TraceEvent, rank: number): TemplateResult {
  const { quantities, key } = TRAITS[w.options.algorithm];
  const old = entry.kind === 'add' ? undefined : moment.previous(entry);
  const point = (cell: Point | undefined) => (): void => {
    view.pointed = cell;
    update();
  };
  const value = (name: 'g' | 'h' | 'f'): TemplateResult =>
    html`<td ?data-key=${name === key}>${old && name === 'g' ? html`<s>${w.cost(old.g)}</s> &rarr; ` : nothing}${w.cost(entry[name])}</td>`;
  const side = moment.run.trace?.reached(1) ? html`<small>${w.m.sides[entry.side]}</small>` : nothing;
  return html`<tr ?data-pointed=${isSame(view.pointed, entry.cell)} @pointerenter=${point(entry.cell)} @pointerleave=${point(undefined)} @click=${point(entry.cell)}>
    <td>${rank + 1}</td><th scope="row">${cellName(entry.cell)} ${side}</th>${quantities.map(value)}
  </tr>`;
}

function table(lane: Lane): TemplateResult {
  const { moment, m, w, view, index } = lane;
  const { open } = moment;
  const key = `rows-${index}`;
  const isLong = view.folds.get(key) ?? false;
  const limit = isLong ? MORE_ROWS : FIRST_ROWS;
  // The cell that is pointed at on the board is listed however far down it is.
  const rows = open.flatMap((entry, rank) =>
    rank < limit || isSame(entry.cell, view.pointed) ? [row(lane, entry, rank)] : [],
  );
  const others = open.length - rows.length;
  const toggle = html`<button class="link" aria-expanded=${isLong} @click=${() => view.folds.set(key, !isLong)}>${isLong ? m.openList.fewer : m.openList.more(others)}</button>`;
  return html`<table>
    <thead><tr><th>#</th><th>${m.openList.cell}</th>${TRAITS[w.options.algorithm].quantities.map((name) => html`<th>${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>${isLong || others > 0 ? toggle : nothing}`;
}

export function openList(lane: Lane, opensAtFirst: boolean): TemplateResult {
  const { m, w, moment, session } = lane;
  const title = m.openList.names[TRAITS[w.options.algorithm].list];
  return panel(lane, 'open-list', title, opensAtFirst, () =>
    session.prediction.mode === 'cell'
      ? html`<p class="note">${m.openList.hidden}</p>`
      : html`<p class="note">${m.openList.size(moment.open.length)}</p>${table(lane)}`,
  );
}
