// The tab in which an answer is given.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../../board/context';
import { choiceField } from '../../board/fields';
import { pageKindOf } from '../spaces';
import type { Checking } from './checking';
import type { ExampleVisit } from './example-visit';
import { t } from './messages';
import { AXES } from './parsing/answer';
import { mistakes, verdict, verdictDetails } from './report';

const KINDS = ['path', 'order'] as const;

function exampleNote({ scene }: Board, exampleVisit: ExampleVisit): unknown {
  if (!exampleVisit.isAway) return nothing;
  const goBack = (event: Event): void => {
    (event.currentTarget as Element).closest<HTMLElement>('.tab-panel')?.focus();
    exampleVisit.goBack();
  };
  return html`<div class="card">
    ${exampleVisit.showsExample ? html`<p>${t.exampleIntro}</p><pre>${pageKindOf(scene).answers.write(scene)}</pre>` : nothing}
    <button @click=${goBack}>${t.back}</button>
  </div>`;
}

export function checkingPanel(board: Board, checking: Checking, exampleVisit: ExampleVisit): TemplateResult {
  const { text, kind, axes } = checking.answer.value;
  const { isClicking } = checking;
  const type = (event: Event): void => {
    checking.change({ text: (event.target as HTMLTextAreaElement).value, clicked: undefined });
    board.view.viewport.fit();
  };
  return html`<section class="checking" data-feature="check" data-panel="check">
    <h2>${t.title}</h2>
    ${exampleNote(board, exampleVisit)}
    <div class="row" role="group" aria-label=${t.kind}>${KINDS.map(
      (each) =>
        html`<button aria-pressed=${each === kind} @click=${() => checking.change({ kind: each })}>${t.kinds[each]}</button>`,
    )}</div>
    <textarea rows="2" aria-label=${t.field} placeholder=${t.placeholder(pageKindOf(board.scene).answers.sample(kind === 'path'))}
      autocapitalize="off" autocomplete="off" spellcheck="false" .value=${text} @input=${type}></textarea>
    <div class="row">
      <button aria-pressed=${isClicking} @click=${() => checking.setClicking(!isClicking)}>${t.click}</button>
      <button class="plain" @click=${() => checking.change({ text: '', axes: 'auto', clicked: undefined })}>${t.clear}</button>
    </div>
    ${isClicking ? html`<p class="note">${t.clickHelp}</p>` : nothing}
    <div class="verdict" role="status">${verdict(board, checking)}</div>
    ${verdictDetails(board, checking)}${mistakes(checking, exampleVisit)}
    ${
      checking.hasAxes
        ? choiceField(
            t.axes,
            axes,
            AXES,
            (each) => t.axesNames[each],
            (each) => checking.change({ axes: each }),
          )
        : nothing
    }
  </section>`;
}
