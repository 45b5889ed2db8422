// Shows what was opened beside what it would become, with the choices that change the reading.

import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import { appearanceOf } from '../../../board/appearance';
import { select } from '../../../board/controls';
import { choiceField, typedNumber } from '../../../board/fields';
import { cssOf, type Tint } from '../../../board/tint';
import type { Engine } from '../../../engine';
import {
  type Choices,
  type GridReading,
  isAllWall,
  isGridReading,
  isRefusal,
  type Part,
  type PartRole,
  type Question,
  type Reading,
  type Result,
  type TextFile,
} from '../../../import/reading';
import { attempt, cancelDialog, type Dialog, wayBack } from '../../shell/dialogs';
import { filesChosen, focusOnArrival, withText } from '../../shell/fields';
import { t as shellWords } from '../../shell/messages';
import { kindOfReading } from '../kinds';
import { t } from '../messages';
import { nameOfPart, nameOfRole, said } from '../wording';
import { SourceView } from './source';

export interface PreviewTask {
  readonly first: Reading;
  readonly texts: readonly TextFile[];
  /** `asking` opens a file. `changing` reads the map's file again, and `forking` does so into another map. */
  readonly purpose: 'asking' | 'changing' | 'forking';
  use(reading: Result): unknown;
  addFiles(files: File[]): unknown;
}

const MOST_REMARKS = 6;

function tintOf(role: PartRole): Tint {
  if (role === 'start' || role === 'goal') return role;
  return appearanceOf({ tile: role === 'marked' || role === 'gaps' ? 'wall' : role, scale: 0 }).fill;
}

function remarksOn(reading: Reading): unknown {
  const { fault, doubts } = reading;
  const isSolid = isGridReading(reading) && doubts.length === 0 && isAllWall(reading);
  const seems = isRefusal(reading) ? `${t.reading.seems(said(reading.form))} ` : '';
  const warning = fault ? seems + said(fault.say) : isSolid && t.reading.allWall;
  const more = doubts.length - MOST_REMARKS;
  return html`<div class="remarks" role="alert">
    ${warning ? html`<p class="warning">${warning}</p>` : nothing}
    ${doubts.slice(0, MOST_REMARKS).map(({ say }) => html`<p>${said(say)}</p>`)}
    ${more > 0 ? html`<p>${t.reading.moreDoubts(more)}</p>` : nothing}</div>`;
}

function figureOf(reading: Reading, picture: unknown): unknown {
  if (isRefusal(reading))
    return html`<figure><figcaption>${t.reading.example}</figcaption><pre class="code" tabindex="0">${reading.example}</pre></figure>`;
  const kind = kindOfReading(reading);
  return html`<figure>${picture}<figcaption class="note">${kind.headline(reading)} ${kind.counts?.(reading)}</figcaption></figure>`;
}

export function previewDialog(engine: Engine, { first, texts, purpose, use, addFiles }: PreviewTask): Dialog {
  const reading = signal(first);
  /** The index of the part that is pointed at. */
  const stressed = signal(-1);
  const change = (next: (now: Reading) => Reading | undefined): Promise<void> =>
    attempt(() => {
      reading.value = next(reading.value) ?? reading.value;
    });
  const choose = (choices: Choices | undefined): Promise<void> => change((now) => choices && now.with(choices));
  const source = first.select && new SourceView(texts, (lines) => change((now) => now.select?.(lines)));
  if (source) document.addEventListener('selectionchange', source.followSelection);

  const painter = computed(() => {
    const now = reading.value;
    return isRefusal(now) ? undefined : kindOfReading(now).painter(engine, now);
  });
  const parts = computed(() => (isGridReading(reading.value) ? reading.value.parts : []));
  const picture = computed(() => painter.value?.(parts.value[stressed.value]));
  const sourceView = computed(() => source?.content(reading.value));

  function questionField({ name, options }: Question): TemplateResult {
    return choiceField(
      said(name),
      options.findIndex(({ isChosen }) => isChosen),
      [...options.keys()],
      (index) => said(options[index]?.name ?? String),
      (index) => choose(options[index]?.choices),
    );
  }

  function partLine(part: Part, index: number): TemplateResult {
    const point = (at: number) => (): void => {
      stressed.value = at;
    };
    const roles = select(t.reading.roleOf(said(part.name)), part.role, part.roles, nameOfRole, (role) =>
      choose(part.choose(role)),
    );
    const typed = withText((text) => choose(part.choose(Number(typedNumber(text)))));
    const cost =
      typeof part.role === 'number'
        ? html`<input inputmode="decimal" aria-label=${t.reading.costOf(said(part.name))} .value=${live(`${part.role}`)} @change=${typed}>`
        : nothing;
    return html`<li @pointerenter=${point(index)} @pointerleave=${point(-1)} @focusin=${point(index)} @focusout=${point(-1)}>
      <i style=${`background:${cssOf(tintOf(part.role))}`}></i>
      <span>${nameOfPart(part)} <small>${t.reading.cells(part.count)}</small></span><span class="role">${roles}${cost}</span></li>`;
  }

  const missingField = ({ missingFiles = [] }: GridReading): unknown =>
    missingFiles.length === 0
      ? nothing
      : html`<label class="missing note">${t.reading.missingFiles(missingFiles.join(', '))}
        <input type="file" multiple aria-label=${t.reading.addFiles} @change=${filesChosen(addFiles)}></label>`;

  return {
    name: 'open-preview',
    isWide: true,
    back: wayBack(),
    title: () =>
      purpose === 'asking'
        ? t.reading.asking[isRefusal(reading.value) ? 'refusal' : reading.value.kind]
        : shellWords.files.reread,
    closed: () => source && document.removeEventListener('selectionchange', source.followSelection),
    content() {
      const now = reading.value;
      const result = isRefusal(now) || now.fault ? undefined : now;
      return html`${purpose === 'forking' ? html`<p>${t.reading.keepsDrawing}</p>` : nothing}${remarksOn(now)}
        <div class="preview" ?data-source=${source}>
          ${figureOf(now, picture.value)}
          <div class="stack">${now.questions.map(questionField)}
            ${parts.value.length > 0 ? html`<ul aria-label=${t.reading.legend}>${parts.value.map(partLine)}</ul>` : nothing}</div>
          ${sourceView.value}
        </div>
        ${isGridReading(now) ? missingField(now) : nothing}
        <p class="row answers"><button ${ref(isRefusal(first) ? focusOnArrival : undefined)} @click=${cancelDialog}>${t.reading.cancel}</button>
          <button class="primary" ?disabled=${!result} ${ref(isRefusal(first) ? undefined : focusOnArrival)} @click=${() => attempt(() => result && use(result))}>${purpose === 'asking' ? t.reading.accept[now.kind] : t.reading.apply}</button></p>`;
    },
  };
}
