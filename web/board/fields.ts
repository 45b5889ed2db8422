// Form fields that write to the scene, and keep what was typed when it is refused.
import type { Signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Options } from '../engine';
import { FormulaError } from '../engine/api/formula';
import type { EngineMessages } from '../engine/api/messages';
import { resolveOptions } from '../engine/api/options';
import { refusalIn } from '../playback/refusal';
import { toNumber } from '../scene/attributes';
import { withOptions } from '../scene/edits';
import type { Board } from './context';
import { select } from './controls';

export function setOptions({ session, index, w }: Board, changes: Partial<Record<keyof Options, unknown>>): void {
  session.history.edit(withOptions(session.scene, index, resolveOptions(changes, w.options)));
}

export const setter =
  <T>(target: Signal<T>) =>
  (value: T): void => {
    target.value = value;
  };

/** Thousands may be grouped, as the page writes them. Any other comma is a decimal point. */
export const typedNumber = (text: string): number | string =>
  toNumber(/^\s*[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?\s*$/.test(text) ? text.replace(/[, ]/g, '') : text.replace(',', '.'));

export const typedOrZero = (text: string): number | string => typedNumber(text.trim() || '0');

export const field = (label: string, control: unknown): TemplateResult =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

export const choiceField = <T extends string | number>(...choice: Parameters<typeof select<T>>): TemplateResult =>
  field(choice[0], select(...choice));

export function checkbox(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${isOn} @change=${() => set(!isOn)}>${label}</label>`;
}

/** The engine names a value by its key. Under a field, it goes by the field's label. */
export const naming = (label: string, m: EngineMessages): EngineMessages => ({
  ...m,
  notInRange: (_, ...rest) => m.notInRange(label, ...rest),
  notWholeInRange: (_, ...rest) => m.notWholeInRange(label, ...rest),
  notOneOf: (_, ...rest) => m.notOneOf(label, ...rest),
});

/** `apply` throws to refuse the text. */
export function textField(
  board: Board,
  name: string,
  value: string,
  apply: (text: string) => void,
  example?: string,
): TemplateResult {
  const { view, index, m } = board;
  const last = view.refused.value;
  const refused = last?.board === index && last.name === name ? last : undefined;
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    view.refused.value = undefined;
    try {
      apply(input.value);
    } catch (error) {
      view.refused.value = { board: index, name, text: input.value, error: refusalIn(error) };
    }
  };
  const column = refused?.error instanceof FormulaError ? refused.error.column : undefined;
  const text = refused?.text.trim() ?? '';
  const pointer = column
    ? html`<code>${text.slice(0, column - 1)}<mark>${text[column - 1] ?? ' '}</mark>${text.slice(column)}</code>`
    : nothing;
  const input = html`<input value=${value} .value=${refused?.text ?? value} inputmode=${example ? 'text' : 'decimal'} placeholder=${example ?? nothing}
    autocapitalize="off" spellcheck="false" aria-invalid=${refused !== undefined} @change=${change}>`;
  return html`${field(name, input)}${refused ? html`<p class="warning" role="alert">${refused.error.say(naming(name, m.engine))} ${pointer}</p>` : nothing}`;
}
