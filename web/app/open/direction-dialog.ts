import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { attempt, type Dialog, wayBack } from '../shell/dialogs';
import { focusOnArrival } from '../shell/focus';
import { words } from '../shell/preferences';

/** Asks which way the edges of a pasted graph go. `example` is the ends of one of them. */
export function directionDialog(
  example: { readonly from: string; readonly to: string },
  likelyDirected: boolean,
  use: (directed: boolean) => void,
): Dialog {
  return {
    name: 'direction',
    title: () => words.value.t.direction.name,
    back: wayBack(),
    content() {
      const t = words.value.t.direction;
      return html`<p>${t.unsaid}</p>
        ${[likelyDirected, !likelyDirected].map(
          (directed, index) => html`<p class="choice">
            <button class=${index === 0 ? 'primary' : ''} ${ref(index === 0 ? focusOnArrival : undefined)} @click=${() => attempt(() => use(directed))}>${directed ? t.oneWay : t.bothWays}</button>
            <span class="note"><bdi>${example.from}</bdi> ${directed ? '→' : '↔'} <bdi>${example.to}</bdi></span></p>`,
        )}`;
    },
  };
}
