// What is said about an answer.

import { html, nothing } from 'lit-html';
import type { Board } from '../../board/context';
import { setOptions } from '../../board/fields';
import { middleCell } from '../../board/viewport';
import { type Place, TRAITS } from '../../engine';
import type { OpenEntry } from '../../engine/search/verdicts';
import type { Wording } from '../../narration/wording';
import { isSame } from '../../scene/scene';
import { kindOf } from '../../spaces';
import type { Checking } from './checking';
import { canCheckOrder, isRight, type Judgement } from './judging';
import { t } from './messages';

const OPEN_ROWS = 5;

const namer =
  (w: Wording) =>
  (place: Place | undefined): string =>
    place === undefined ? '' : w.name(place);

/** With more decimals than usual, if it takes them to tell two numbers apart. */
function tellingApart(w: Wording, a: number, b: number): (value: number) => string {
  const decimals = [undefined, 4, 6, 9, 15].find(
    (each) => w.cost(a, each) !== w.cost(b, each) && w.cost(a - b, each) !== '0',
  );
  return (value) => w.amount(value, decimals);
}

function aboutPath({ w, scene }: Board, judgement: Judgement & { kind: 'path' }, isClicking: boolean): string[] {
  const { verdict: said, cost, best, at = 0, reason, bestPath, interpretation } = judgement;
  const nameOf = namer(w);
  const [from, to] = [nameOf(interpretation.places[at - 1]), nameOf(interpretation.places[at])];
  if (interpretation.form === 'no-path')
    return said === 'cheapest' ? [t.path.rightlyNone] : [t.path.thereIsOne, t.path.cheapestCosts(w.amount(best))];
  if (said === 'cheapest') return [t.path.cheapest, t.path.cheapestDetail(w.amount(cost))];
  if (!reason) {
    const shown = tellingApart(w, cost, best);
    return [
      t.path.costlier(shown(cost - best)),
      t.path.costs(shown(cost), shown(best)),
      t.path.leaves(at, from, to, nameOf(bestPath[at])),
    ];
  }
  const none = best === Infinity ? [t.path.noPath] : [];
  if (reason === 'stops-short') return [isClicking ? t.path.soFar : t.path.invalid, t.path.stopsShort(from), ...none];
  if (reason === 'not-at-start') return [t.path.invalid, t.path.notAtStart(to, nameOf(scene.start)), ...none];
  return [t.path.invalid, `${at > 0 ? t.path.move(at, from, to) : ''} ${t.path.faults[reason]}`, ...none];
}

function aboutOrder(
  { w, m }: Board,
  { verdict: said, at, reason, open, interpretation, heuristic }: Judgement & { kind: 'order' },
): string[] {
  const rule = m.rules.ties[w.options.ties];
  if (heuristic) return [t.order.rightOtherwise, t.order.heuristic(m.heuristics[heuristic], heuristic === 'zero')];
  if (said === 'right') return [t.order.right, w.options.ties === 'low-h' ? t.order.rightDetail : t.order.byRule(rule)];
  if (!reason) return [t.order.soFar, t.order.unfinished(at)];
  const [place, nameOf] = [interpretation.places[at], namer(w)];
  const [first, own] = [open[0], open.find((entry) => isSame(entry.place, place))];
  const { list, key, hasBeam } = TRAITS[w.options.algorithm];
  if (reason === 'lost-tie') return [t.order.wrong(at + 1), t.order.lostTie(nameOf(place), nameOf(first?.place), rule)];
  if (reason !== 'not-first' || !first || !own) return [t.order.wrong(at + 1), t.order.faults[reason](nameOf(place))];
  const shown = tellingApart(w, own[key], first[key]);
  const why =
    list === 'sorted' && !(hasBeam && own[key] <= first[key])
      ? t.order.lower(nameOf(place), nameOf(first.place), key, shown(own[key]), shown(first[key]))
      : t.order.earlier(nameOf(place), nameOf(first.place), list === 'stack');
  return [t.order.wrong(at + 1), why];
}

export function verdict(board: Board, checking: Checking): unknown {
  const { m, w, moment } = board;
  const { outcome } = checking;
  const { problem, cost, chosen } = checking.reading;
  const warning = (text: string): unknown => html`<p class="warning">${text}</p>`;
  if (checking.answer.value.kind === 'order') {
    if (!canCheckOrder(w.options)) return warning(t.noOrder(m.algorithms[w.options.algorithm]));
    if (moment.run.refusal) return warning(moment.run.refusal.say(m.engine));
  }
  if (problem) return warning(t.unreadable[problem.reason](problem.text ?? ''));
  if (!outcome) return html`<p class="note">${checking.isAtWork ? t.atWork : t.intro}</p>`;
  if (!('interpretation' in outcome)) return warning(outcome.say(m.engine));
  const [headline, ...more] =
    outcome.kind === 'path' ? aboutPath(board, outcome, checking.isClicking) : aboutOrder(board, outcome);
  const isGood = isRight(outcome) || headline === t.path.soFar || headline === t.order.soFar;
  if (outcome.doubt) {
    const proviso = outcome.doubt === 'list' ? t.ifOnLine(chosen?.line ?? 0) : t.asRead;
    return html`<p><b>${t.doubts[outcome.doubt]}</b></p><p class="note">${proviso} ${headline} ${more.join(' ')}</p>`;
  }
  const wrongCost = cost && outcome.kind === 'path' && outcome.isCostWrong;
  return html`<p><b class=${isGood ? '' : 'warning'}>${headline}</b> ${more.join(' ')}
    ${wrongCost ? html`<span class="warning">${t.path.wrongCost(`${cost.value}`)}</span>` : nothing}</p>`;
}

function openTable({ w, m }: Board, { open, at, interpretation }: Judgement & { kind: 'order' }): unknown {
  const { quantities } = TRAITS[w.options.algorithm];
  const own = open.find(({ place }) => isSame(place, interpretation.places[at]));
  const rows = open.filter((entry, rank) => rank < OPEN_ROWS || entry === own);
  const row = (entry: OpenEntry<Place>): unknown =>
    html`<tr><th scope="row">${w.name(entry.place)}</th>${quantities.map((name) => html`<td>${w.cost(entry[name])}</td>`)}
      <td class=${entry === own ? 'warning' : ''}>${entry === own ? t.order.yours : entry.mayBeNext ? t.order.mayBeNext : nothing}</td></tr>`;
  return html`<table>
    <caption>${t.order.openBefore(at + 1)}</caption>
    <thead><tr><th>${m.openList.cell}</th>${quantities.map((name) => html`<th>${name}</th>`)}<td></td></tr></thead>
    <tbody>${rows.map(row)}</tbody>
  </table>${open.length > rows.length ? html`<p class="note">${t.order.more(open.length - rows.length)}</p>` : nothing}`;
}

export function verdictDetails(board: Board, { judgement }: Checking): unknown {
  const heuristic = judgement?.heuristic;
  if (heuristic)
    return html`<button class="link" @click=${() => setOptions(board, { heuristic, formula: '' })}>${t.order.adopt}</button>`;
  if (!judgement || isRight(judgement)) return nothing;
  const { view, session, scene } = board;
  const { places } = judgement.interpretation;
  const at = judgement.at ?? 0;
  const spot = [places[at], places[at - 1]].find((place) => place !== undefined && session.kind.has(scene, place));
  const show = (place: Place) => (): void => {
    const cell = middleCell(kindOf(scene).boxOf(scene, place, view.viewport.room.value));
    session.clearSearch();
    view.viewport.zoomTo(24, cell);
    view.viewport.reveal([cell], 3);
  };
  const isHardToFind = view.viewport.isZoomed || view.viewport.isLarge || session.playback.step > 0;
  return [
    spot !== undefined && isHardToFind ? html`<button class="link" @click=${show(spot)}>${t.show}</button>` : nothing,
    judgement.kind === 'order' && judgement.verdict === 'wrong' && judgement.open.length > 0
      ? openTable(board, judgement)
      : nothing,
  ];
}
