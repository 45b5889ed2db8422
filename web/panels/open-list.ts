import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import { type Place, type Quantity, type Side, TRAITS, type TraceEvent } from '../engine';
import { placeName } from '../narration/wording';
import { SIDES } from '../playback/moment';
import { isSame } from '../scene/scene';
import type { Panel } from './panel';

/** Two lists share them. */
const FIRST_ROWS = 6;
const MORE_ROWS = 200;

function row({ moment, w, view }: Lane, entry: TraceEvent<Place>, rank: number): TemplateResult {
  const { quantities, key } = TRAITS[w.options.algorithm];
  const old = entry.kind === 'add' ? undefined : moment.previous(entry);
  const point = (place: Place | undefined) => (): void => {
    view.pointed.value = place;
  };
  const value = (name: Quantity): TemplateResult =>
    html`<td ?data-key=${name === key}>${old && name === 'g' ? html`<s>${w.cost(old.g)}</s> &rarr; ` : nothing}${w.cost(entry[name])}</td>`;
  return html`<tr ?data-pointed=${isSame(view.pointed.value, entry.place)} @pointerenter=${point(entry.place)} @pointerleave=${point(undefined)} @click=${point(entry.place)}>
    <td>${rank + 1}</td><th scope="row">${placeName(entry.place)}</th>${quantities.map(value)}
  </tr>`;
}

function table(lane: Lane, open: readonly TraceEvent<Place>[], side = 0, caption: unknown = nothing): TemplateResult {
  const { m, w, view, index } = lane;
  const key = `rows-${index}-${side}`;
  const isLong = view.folds.value[key] ?? false;
  const limit = isLong ? MORE_ROWS : FIRST_ROWS / TRAITS[w.options.algorithm].sides;
  const pointed = view.pointed.value;
  // The cell that is pointed at on the board is listed however far down it is.
  const rows = open.flatMap((entry, rank) =>
    rank < limit || isSame(entry.place, pointed) ? [row(lane, entry, rank)] : [],
  );
  const others = open.length - rows.length;
  const toggle = html`<button class="link" aria-expanded=${isLong} @click=${() => view.fold(key, !isLong)}>${isLong ? m.openList.fewer : m.openList.more(others)}</button>`;
  return html`<table>${caption}
    <thead><tr><th>#</th><th>${m.openList.cell}</th>${TRAITS[w.options.algorithm].quantities.map((name) => html`<th>${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>${isLong || others > 0 ? toggle : nothing}`;
}

function lists(lane: Lane): TemplateResult {
  const { moment, m } = lane;
  const { openLists, nextSide } = moment;
  if (openLists.length === 1) return table(lane, moment.open);
  const named = (side: Side): TemplateResult => {
    const turn = side === nextSide ? html`<small>${m.openList.turn}</small>` : nothing;
    const caption = html`<caption><b>${m.sides[side]}</b> ${turn}</caption>`;
    return html`<div data-side=${side}>${table(lane, openLists[side] ?? [], side, caption)}</div>`;
  };
  return html`<div class="sides">${SIDES.map(named)}</div>`;
}

export function openList(lane: Lane): Panel {
  const { m, w, session, moment } = lane;
  const { list, sides } = TRAITS[w.options.algorithm];
  const excuse =
    session.prediction.mode === 'cell' ? m.openList.hidden : moment.isTooRepetitiveToList && m.openList.tooLong;
  return {
    name: 'open-list',
    title: m.openList.title(sides === 2 ? m.openList.both : m.openList.names[list]),
    content: () => (excuse ? html`<p class="note">${excuse}</p>` : lists(lane)),
  };
}
