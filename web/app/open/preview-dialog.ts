// Shows a file as it would be read, beside the choices that change the reading.

import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import { appearanceOf } from '../../board/appearance';
import { select } from '../../board/controls';
import { choiceField } from '../../board/fields';
import { cssOf, type Tint } from '../../board/tint';
import type { Engine } from '../../engine';
import { withMarkers } from '../../import/open';
import type { Choices, Part, PartRole, Question, Reading } from '../../import/reading';
import { sizeOf } from '../../spaces/grid/scene';
import { attempt, cancelDialog, type Dialog, wayBack } from '../shell/dialogs';
import { filesChosen, focusOnArrival } from '../shell/fields';
import { failureText, language } from '../shell/language';
import { theme } from '../shell/preferences';
import { t } from './messages';
import { drawPreview, type MapPreview } from './preview-canvas';
import { graphOffer, nameOfPart, nameOfRole, phrases } from './reading-notice';

export interface PreviewTask {
  readonly first: Reading;
  /** `asking` opens a file. `changing` reads the map's file again, and `forking` does so into another map. */
  readonly purpose: 'asking' | 'changing' | 'forking';
  use(reading: Reading): unknown;
  addFiles(files: File[]): unknown;
  /** There if the text may be a graph instead. */
  readonly asGraph: (() => void) | undefined;
}

function tintOf(role: PartRole): Tint {
  if (role === 'start' || role === 'goal') return role;
  return appearanceOf({ tile: role === 'marked' || role === 'gaps' ? 'wall' : role, scale: 0 }).fill;
}

function canvasOf(preview: MapPreview): unknown {
  const { width, height } = sizeOf(preview.map);
  const draw = (canvas: Element | undefined): void =>
    queueMicrotask(() => canvas instanceof HTMLCanvasElement && canvas.isConnected && drawPreview(canvas, preview));
  return guard(
    [preview.map, preview.stressed, language.value, theme.value],
    () => html`<canvas role="img" aria-label=${t.reading.preview(width, height)} ${ref(draw)}></canvas>`,
  );
}

export function previewDialog(engine: Engine, { first, purpose, use, addFiles, asGraph }: PreviewTask): Dialog {
  const reading = signal(first);
  const map = computed(() => withMarkers(engine, reading.value.rows, reading.value.markers));
  /** The index of the part that is pointed at. */
  const stressed = signal(-1);
  const choose = (choices: Choices | undefined): Promise<void> =>
    attempt(() => {
      if (choices) reading.value = reading.value.with(choices);
    });

  function questionField({ name, options }: Question): TemplateResult {
    return choiceField(
      name(phrases),
      options.findIndex(({ isChosen }) => isChosen),
      [...options.keys()],
      (index) => options[index]?.name(phrases) ?? '',
      (index) => choose(options[index]?.choices),
    );
  }

  function partLine(part: Part, index: number): TemplateResult {
    const point = (at: number) => (): void => {
      stressed.value = at;
    };
    const roles = select(t.reading.roleOf(part.name(phrases)), part.role, part.roles, nameOfRole, (role) =>
      choose(part.choose(role)),
    );
    return html`<li @pointerenter=${point(index)} @pointerleave=${point(-1)} @focusin=${point(index)} @focusout=${point(-1)}>
      <i style=${`background:${cssOf(tintOf(part.role))}`}></i>
      <span>${nameOfPart(part)} <small>${t.reading.cells(part.count)}</small></span>${roles}</li>`;
  }

  function remarks({ fault, rows, missingFiles = [] }: Reading): TemplateResult {
    const isAllWall = rows.every((row) => !/[^#]/.test(row));
    const warning = fault ? failureText(fault) : isAllWall ? t.reading.allWall : '';
    return html`<p class="warning" role="status">${warning}</p>
      ${
        missingFiles.length > 0
          ? html`<label class="missing note">${t.reading.missingFiles(missingFiles.join(', '))}
            <input type="file" multiple aria-label=${t.reading.addFiles} @change=${filesChosen(addFiles)}></label>`
          : nothing
      }
      ${purpose === 'forking' ? html`<p class="note">${t.reading.keepsDrawing}</p>` : nothing}`;
  }

  return {
    name: 'open-preview',
    back: wayBack(),
    title: () => t.reading[purpose === 'asking' ? 'asking' : 'name'],
    content() {
      const { questions, parts, fault, form } = reading.value;
      const { width, height } = sizeOf(reading.value);
      const doubt = purpose === 'asking' && first.doubt;
      return html`${doubt ? html`<p role="alert">${failureText(doubt)}</p>` : nothing}
        <div class="preview">
          <figure>${canvasOf({ map: map.value, parts, stressed: parts[stressed.value] })}
            <figcaption class="note">${t.reading.readAs(form(phrases), width, height)} ${graphOffer(asGraph)}</figcaption></figure>
          <div class="stack">${questions.map(questionField)}<ul aria-label=${t.reading.legend}>${parts.map(partLine)}</ul></div>
        </div>
        ${remarks(reading.value)}
        <p class="row answers"><button @click=${cancelDialog}>${t.reading.cancel}</button>
          <button class="primary" ?disabled=${fault !== undefined} ${ref(focusOnArrival)} @click=${() => attempt(() => use(reading.value))}>${purpose === 'asking' ? t.reading.accept : t.reading.apply}</button></p>`;
    },
  };
}
