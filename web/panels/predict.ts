import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../board/context';
import { rich, select } from '../board/controls';
import { typedNumber } from '../board/fields';
import type { Snapshot } from '../board/snapshot';
import { TRAITS } from '../engine';
import { weightOf } from '../session/marking';
import { PREDICTIONS } from '../session/prediction';

export function predictChoice({ session: { prediction }, m }: Board): TemplateResult {
  return select(
    m.predict.name,
    prediction.mode,
    PREDICTIONS,
    (mode) => m.predict.modes[mode],
    (mode) => prediction.begin(mode),
  );
}

function numbersForm({ session, m, w }: Board): TemplateResult {
  const { quantities } = TRAITS[w.options.algorithm];
  // No <form>: a sandboxed frame may not submit one.
  const check = (event: Event): void => {
    const inputs = [...((event.currentTarget as Element).closest('.answer')?.querySelectorAll('input') ?? [])];
    // What is not a number is a slip of the finger, and costs no point.
    const unread = inputs.find(({ value }) => typeof typedNumber(value) !== 'number');
    if (unread) {
      unread.focus();
      unread.select();
      return;
    }
    session.prediction.submit(
      Object.fromEntries(inputs.map(({ name, value }) => [name, Number(typedNumber(value))])),
      w.scale,
    );
    for (const input of inputs) input.value = '';
    inputs[0]?.focus();
  };
  return html`<div class="row answer">
    ${quantities.map((name) => html`<label>${name} <input name=${name} inputmode="decimal" autocomplete="off" @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && check(event)}></label>`)}
    <button part="button" @click=${check}>${m.predict.check}</button>
  </div>`;
}

/** The board shows the current place by the entry just expanded, so another that waits is told here. */
function askCell({ moment, w }: Snapshot): string {
  const { m } = w;
  const { current, nextSide = 0 } = moment;
  const waiting = current && moment.info(current.place)?.waiting;
  const side = TRAITS[w.options.algorithm].sides === 2 ? `${m.sides[nextSide]}: ` : '';
  const aside =
    waiting?.side === nextSide ? ` ${m.predict.stillOpen(w.richName(waiting.place), w.numbers(waiting))}` : '';
  return side + m.predict.askCell + aside;
}

/** Rich text, and empty if nothing is asked. */
export function questionText(snapshot: Snapshot): string {
  const { question, moment, w } = snapshot;
  if (!question) return '';
  const { trace } = moment.run;
  const { mode, event } = question;
  const parent = trace?.cause(event);
  if (mode === 'cell' || !trace || !parent) return askCell(snapshot);
  const asked = w.m.predict.askNumbers(w.richName(event.place), w.richName(parent.place), w.cost(parent.g));
  const weight = weightOf(trace, event);
  const clue = w.words.clue?.(w.amount(event.g - parent.g), w.amount(event.h / (weight || 1)));
  return [asked, clue, weight !== 1 && w.m.predict.weight(weight)].filter(Boolean).join(' ');
}

/** `more` stands after the score. */
export function predict(board: Board, more: unknown = nothing): unknown {
  const { session, m, w, question } = board;
  const { mode, feedback, score } = session.prediction;
  if (mode === 'off') return nothing;
  return html`<div class="predict" part="predict">
    <div role="status" aria-live=${session.playback.isPlaying ? 'off' : 'polite'}>
      ${feedback ? html`<p data-right=${feedback.isRight}>${rich(feedback.say(w))}</p>` : nothing}
      <p>${rich(questionText(board))} <small>${m.predict.score(score.right, score.asked)}</small> ${more}</p>
    </div>
    ${question && mode === 'numbers' ? numbersForm(board) : nothing}
  </div>`;
}
