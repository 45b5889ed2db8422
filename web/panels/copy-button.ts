import { html, nothing, type TemplateResult } from 'lit-html';
import type { Messages } from '../messages/en';

/** There is one clipboard, so one memory of it serves every button. */
let last: { text: string; worked: boolean } | undefined;

export function copyButton(m: Messages, text: string, update: () => void): TemplateResult {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      last = { text, worked: true };
    } catch {
      last = { text, worked: false };
    }
    update();
  };
  const outcome = last?.text === text && (last.worked ? m.verdict.copied : m.verdict.copyByHand);
  return html`<p><button part="button" @click=${copy}>${m.verdict.copy}</button> <small role="status">${outcome || nothing}</small></p>`;
}
