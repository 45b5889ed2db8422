// The tab in which an answer is given.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../../board/context';
import { choiceField } from '../../panels/fields';
import { goalsOf, type Scene } from '../../scene/scene';
import { textOfGraph } from '../../spaces/graph/text';
import type { Checking } from './checking';
import type { ExampleVisit } from './example-visit';
import { t } from './messages';
import { AXES, writeAnswer } from './parsing/answer';
import { mistakes, verdict, verdictDetails } from './report';

const KINDS = ['path', 'order'] as const;

/** To be copied into the visitor's program. */
function mapText(scene: Scene): string {
  if (scene.graph) return textOfGraph(scene, false);
  return [...scene.rows, `S = ${writeAnswer([scene.start])}, G = ${writeAnswer(goalsOf(scene))}`].join('\n');
}

function exampleNote({ scene }: Lane, exampleVisit: ExampleVisit): unknown {
  if (!exampleVisit.isAway) return nothing;
  const goBack = (event: Event): void => {
    (event.currentTarget as Element).closest<HTMLElement>('.tab-panel')?.focus();
    exampleVisit.goBack();
  };
  return html`<div class="card">
    ${exampleVisit.showsExample ? html`<p>${t.exampleIntro}</p><pre>${mapText(scene)}</pre>` : nothing}
    <button @click=${goBack}>${t.back}</button>
  </div>`;
}

export function checkingPanel(lane: Lane, checking: Checking, exampleVisit: ExampleVisit): TemplateResult {
  const { text, kind, axes } = checking.answer.value;
  const { isClicking } = checking;
  const type = (event: Event): void => {
    checking.change({ text: (event.target as HTMLTextAreaElement).value, clicked: undefined });
    lane.view.viewport.fit();
  };
  return html`<section class="checking" data-feature="check" data-panel="check">
    <h2>${t.title}</h2>
    ${exampleNote(lane, exampleVisit)}
    <div class="row" role="group" aria-label=${t.kind}>${KINDS.map(
      (each) =>
        html`<button aria-pressed=${each === kind} @click=${() => checking.change({ kind: each })}>${t.kinds[each]}</button>`,
    )}</div>
    <textarea rows="2" aria-label=${t.field} placeholder=${t.placeholder(lane.scene.graph !== undefined, kind === 'path')}
      autocapitalize="off" autocomplete="off" spellcheck="false" .value=${text} @input=${type}></textarea>
    <div class="row">
      <button aria-pressed=${isClicking} @click=${() => checking.setClicking(!isClicking)}>${t.click}</button>
      <button class="plain" @click=${() => checking.change({ text: '', axes: 'auto', clicked: undefined })}>${t.clear}</button>
    </div>
    ${isClicking ? html`<p class="note">${t.clickHelp}</p>` : nothing}
    <div class="verdict" role="status">${verdict(lane, checking)}</div>
    ${verdictDetails(lane, checking)}${mistakes(checking, exampleVisit)}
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
