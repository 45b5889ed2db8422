import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../board/context';
import { type Place, type Quantity, type Side, TRAITS, type TraceEvent } from '../engine';
import { SIDES } from '../playback/moment';
import { isSame } from '../scene/scene';
import type { Panel } from './panel';

/** Two lists share them. */
const FIRST_ROWS = 6;
const MORE_ROWS = 200;

function row({ moment, w, view }: Board, entry: TraceEvent<Place>, rank: number): TemplateResult {
  const { quantities, key } = TRAITS[w.options.algorithm];
  const old = entry.kind === 'add' ? undefined : moment.previous(entry);
  const value = (name: Quantity): TemplateResult =>
    html`<td ?data-key=${name === key}>${old && name === 'g' ? html`<s>${w.cost(old.g)}</s> &rarr; ` : nothing}${w.isRough(name, entry) ? '≈' : ''}${w.cost(entry[name])}</td>`;
  return html`<tr ?data-pointed=${isSame(view.pointed.value, entry.place)} @pointerenter=${view.pointAt(entry.place)} @pointerleave=${view.pointAt()} @click=${view.pointAt(entry.place)}>
    <td>${rank + 1}</td><th scope="row">${w.name(entry.place)}</th>${quantities.map(value)}
  </tr>`;
}

function table(board: Board, open: readonly TraceEvent<Place>[], side = 0, caption: unknown = nothing): TemplateResult {
  const { m, w, view, index } = board;
  const key = `rows-${index}-${side}`;
  const isLong = view.folds.value[key] ?? false;
  const limit = isLong ? MORE_ROWS : FIRST_ROWS / TRAITS[w.options.algorithm].sides;
  const pointed = view.pointed.value;
  // The cell that is pointed at on the board is listed however far down it is.
  const rows = open.flatMap((entry, rank) =>
    rank < limit || isSame(entry.place, pointed) ? [row(board, entry, rank)] : [],
  );
  const others = open.length - rows.length;
  const toggle = html`<button class="link" aria-expanded=${isLong} @click=${() => view.fold(key, !isLong)}>${isLong ? m.openList.fewer : m.openList.more(others)}</button>`;
  return html`<table>${caption}
    <thead><tr><th>#</th><th>${m.openList.cell}</th>${TRAITS[w.options.algorithm].quantities.map((name) => html`<th>${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>${isLong || others > 0 ? toggle : nothing}`;
}

function lists(board: Board): TemplateResult {
  const { moment, m } = board;
  const { openLists, nextSide } = moment;
  if (openLists.length === 1) return table(board, moment.open);
  const named = (side: Side): TemplateResult => {
    const turn = side === nextSide ? html`<small>${m.openList.turn}</small>` : nothing;
    const caption = html`<caption><b>${m.sides[side]}</b> ${turn}</caption>`;
    return html`<div data-side=${side}>${table(board, openLists[side] ?? [], side, caption)}</div>`;
  };
  return html`<div class="sides">${SIDES.map(named)}</div>`;
}

export function openList(board: Board): Panel {
  const { m, w, session, moment } = board;
  const { list, sides } = TRAITS[w.options.algorithm];
  const excuse = session.prediction.mode === 'cell' ? m.openList.hidden : moment.isTooLongToList && m.openList.tooLong;
  return {
    name: 'open-list',
    title: m.openList.title(sides === 2 ? m.openList.both : m.openList.names[list]),
    content: () => (excuse ? html`<p class="note">${excuse}</p>` : lists(board)),
  };
}
