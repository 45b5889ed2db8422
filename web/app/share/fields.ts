import type { Signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { icon } from '../../board/controls';
import { setter } from '../../board/fields';
import { copyButton } from '../../panels/copy-button';
import { withText } from '../shell/fields';
import { m } from '../shell/language';

/** `problem` is shown only once something has been typed. */
export const addressField = (label: string, text: Signal<string>, example: string, problem?: string): TemplateResult =>
  html`<label class="stacked">${label}
      <input inputmode="url" autocapitalize="off" spellcheck="false" placeholder=${example} .value=${text.value} @input=${withText(setter(text))}>
    </label>
    ${text.value.trim() && problem ? html`<p class="warning">${problem}</p>` : nothing}`;

/** `latest` gives the text to copy, where the one on show may lag behind. */
export const copyField = (label: string, text: string, latest?: () => Promise<string>): TemplateResult =>
  html`<div class="copyable">${copyButton(m, text, { latest, isPrimary: true })}<textarea class="code" readonly rows="1" wrap="off" aria-label=${label} .value=${text}></textarea></div>`;

/** A file to download, with what it holds. The first of a list is the one to recommend. */
export const fileChoice = (name: string, about: unknown, save: () => unknown): TemplateResult =>
  html`<p class="choice">${icon('download')}<button @click=${save}>${name}</button><small>${about}</small></p>`;

/** A row of pills, of which one is chosen. `words` gives a name and perhaps a hint. */
export function radios<T extends string>(
  group: string,
  legend: string,
  names: readonly T[],
  chosen: Signal<T>,
  words: (name: T) => readonly string[],
): TemplateResult {
  const radio = (name: T): TemplateResult => {
    const [label, hint] = words(name);
    return html`<label ?data-chosen=${name === chosen.value}>
      <input type="radio" name=${group} .checked=${name === chosen.value} @change=${() => setter(chosen)(name)}>
      ${label} ${hint ? html`<small>${hint}</small>` : nothing}
    </label>`;
  };
  return html`<div class="radios ${group}" role="radiogroup" aria-label=${legend}>${names.map(radio)}</div>`;
}
