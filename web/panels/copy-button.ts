import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Messages } from '../messages/en';

/** There is one clipboard, so one memory of it serves every button. */
const last = signal<{ sources: readonly unknown[]; text: string; worked: boolean } | undefined>(undefined);

const lastOf = (sources: readonly unknown[]): typeof last.value =>
  last.value?.sources.every((source, i) => source === sources[i]) ? last.value : undefined;

async function copy(text: string, sources: readonly unknown[] = [text]): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    last.value = { sources, text, worked: true };
  } catch {
    last.value = { sources, text, worked: false };
  }
}

function button(
  m: Messages,
  label: string,
  sources: readonly unknown[],
  press: () => unknown,
  isPrimary = false,
): TemplateResult {
  const copied = lastOf(sources);
  const outcome = copied && (copied.worked ? m.verdict.copied : m.verdict.copyByHand);
  return html`<p><button class=${isPrimary ? 'primary' : nothing} part="button" @click=${press}>${label}</button> <small role="status">${outcome ?? nothing}</small></p>`;
}

interface Copying {
  /** For a text that is still being rewritten when the button is pressed. */
  readonly latest?: (() => Promise<string>) | undefined;
  readonly isPrimary?: boolean;
}

export const copyButton = (m: Messages, shown: string, { latest, isPrimary }: Copying = {}): TemplateResult =>
  button(m, m.verdict.copy, [shown], async () => copy(latest ? await latest() : shown), isPrimary);

/** For a text that is made from `sources` only when it is wanted. It is shown if the browser refuses to copy it. */
export function lazyCopyButton(
  m: Messages,
  label: string,
  sources: readonly unknown[],
  make: () => string,
  isPrimary = false,
): TemplateResult {
  const copied = lastOf(sources);
  return html`${button(m, label, sources, () => copy(make(), sources), isPrimary)}
    ${copied?.worked === false ? html`<textarea readonly rows="3" aria-label=${label} .value=${copied.text}></textarea>` : nothing}`;
}
