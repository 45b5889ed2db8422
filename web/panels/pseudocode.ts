import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import { currentRole, pseudocode } from '../model/pseudocode';
import { panel } from './panel';

export function pseudocodePanel(lane: Lane, opensAtFirst: boolean): TemplateResult {
  const { m, w, moment } = lane;
  return panel(lane, 'pseudocode', m.pseudocode, opensAtFirst, () => {
    const current = currentRole(moment);
    return html`<ol class="code">${pseudocode(m, w.options).map(
      ({ role, indent, text }) =>
        html`<li aria-current=${role === current ? 'step' : nothing} .style=${`--indent:${indent}`}>${text}</li>`,
    )}</ol>`;
  });
}
