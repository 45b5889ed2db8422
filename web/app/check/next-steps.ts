// What follows a verdict: the mistakes that could explain it, and where to go from there.
import { html, nothing } from 'lit-html';
import { mistakeItem } from '../mistakes/item';
import type { Checking } from './checking';
import { isFaultless, type Judgement } from './judging';
import { t } from './messages';

const MOST_PAIRS = 3;

const isUnderWay = ({ verdict, reason }: Judgement): boolean => verdict === 'unfinished' || reason === 'stops-short';

export function mistakes({ judgement, isClicking }: Checking): unknown {
  if (!judgement || judgement.doubt || isFaultless(judgement)) return nothing;
  const { diagnosis } = judgement;
  const matches = diagnosis?.matches ?? [];
  const [first] = matches;
  // An order that needs no mistake has lost a tie, which the verdict says.
  if (judgement.kind === 'order' && first?.length === 0) return nothing;
  if (isUnderWay(judgement) && (isClicking || !first?.length)) return nothing;
  const summary = (): string => {
    if (!diagnosis) return t.looking;
    if (!first) return diagnosis.isComplete ? t.matches.none : t.matches.gaveUp;
    if (first.length === 0) return t.matches.rules;
    if (first.length === 1) return matches.length === 1 ? t.matches.one : t.matches.several;
    return matches.length === 1
      ? t.matches.pair
      : t.matches.pairs(matches.length, Math.min(matches.length, MOST_PAIRS));
  };
  const lists = first?.length === 1 ? [matches.flat()] : matches.slice(0, MOST_PAIRS).filter(({ length }) => length);
  return html`<div class="mistakes"><p role="status">${summary()}</p>
    ${lists.map((list) => html`<ul class="card">${list.map((mistake) => mistakeItem(mistake))}</ul>`)}</div>`;
}

export function nextSteps({ judgement, isClicking, answer }: Checking, share: () => void): unknown {
  if (!judgement || (isClicking && isUnderWay(judgement))) return nothing;
  const why = isFaultless(judgement) && !judgement.doubt ? t.afterRight : t.afterWrong;
  // An answer that was clicked out came from no program.
  return html`${answer.value.isClicked ? nothing : html`<p>${why} <a href="#test/board">${t.test}</a></p>`}
    <p><button class="link" aria-haspopup="dialog" @click=${share}>${t.share}</button></p>`;
}
