import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { attempt, type Dialog, wayBack } from '../shell/dialogs';
import { focusOnArrival } from '../shell/fields';
import { t } from './messages';

/** Asks which way the edges of a pasted graph go. `example` is the ends of one of them. */
export function directionDialog(
  example: { readonly from: string; readonly to: string },
  likelyDirected: boolean,
  use: (directed: boolean) => void,
): Dialog {
  return {
    name: 'open-direction',
    title: () => t.direction.name,
    back: wayBack(),
    content() {
      return html`<p>${t.direction.unsaid}</p>
        ${[likelyDirected, !likelyDirected].map(
          (directed, index) => html`<p class="choice">
            <button class=${index === 0 ? 'primary' : ''} ${ref(index === 0 ? focusOnArrival : undefined)} @click=${() => attempt(() => use(directed))}>${directed ? t.direction.oneWay : t.direction.bothWays}</button>
            <span class="note"><bdi>${example.from}</bdi> ${directed ? '→' : '↔'} <bdi>${example.to}</bdi></span></p>`,
        )}`;
    },
  };
}
