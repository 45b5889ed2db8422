// Shows what was read from the text, and lets the visitor have it read otherwise.
import { html, noChange, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { select } from '../../board/controls';
import { checkbox, choiceField } from '../../board/fields';
import { AXES } from '../../formats/answer';
import type { Checking } from './checking';
import { t } from './messages';
import { NO_PATH } from './parsing/answer';

function listChoice(checking: Checking): unknown {
  const { offers, chosen } = checking.reading;
  const nameOf = (id: string): string => {
    const offer = offers.find((each) => each.id === id);
    if (!offer) return t.pick;
    if (offer.line === 0) return t.noPath;
    return id === NO_PATH ? `${t.noPath} (${t.line(offer.line, offer.excerpt)})` : t.line(offer.line, offer.excerpt);
  };
  // While it is in doubt nothing counts as picked, so that the list which was read can be confirmed.
  const isOpen = !chosen || checking.judgement?.doubt === 'list';
  const ids = [...(isOpen ? [''] : []), ...offers.map(({ id }) => id)];
  return html`<label class="list"><span class="note">${t.list}</span>
    ${select(t.list, isOpen ? '' : chosen.id, ids, nameOf, (list) => checking.change({ list }))}</label>`;
}

/** Whether the visitor has had the text read otherwise, or may need to. */
function isInQuestion({ reading, judgement, answer }: Checking): boolean {
  const { list, axes, ignoresCost } = answer.value;
  const isCostWrong = judgement?.kind === 'path' && judgement.isCostWrong;
  return Boolean(reading.problem || judgement?.doubt || isCostWrong || list || axes !== 'auto' || ignoresCost);
}

/** One line, which unfolds by itself but is folded only by the visitor or by a new text. */
export function whatWasRead(checking: Checking): unknown {
  const { offers, cost } = checking.reading;
  if (offers.length === 0) return nothing;
  const { text, axes, ignoresCost } = checking.answer.value;
  const interpretation = checking.judgement?.interpretation;
  const hasAxes = axes !== 'auto' || interpretation?.form === 'xy' || interpretation?.form === 'row-column';
  const axesChoice = choiceField(
    t.axes,
    axes,
    AXES,
    (each) => t.axesNames[each],
    (each) => checking.change({ axes: each }),
  );
  return keyed(
    text,
    html`<details class="reading" ?open=${isInQuestion(checking) || noChange}>
    <summary class="note">${interpretation ? t.readAs(interpretation) : t.howRead}</summary>
    ${listChoice(checking)}${hasAxes ? axesChoice : nothing}
    ${cost ? checkbox(t.cost(cost.text), !ignoresCost, (isOn) => checking.change({ ignoresCost: !isOn })) : nothing}
  </details>`,
  );
}
