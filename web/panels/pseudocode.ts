import { html, nothing } from 'lit-html';
import type { Board } from '../board/context';
import { linesRun, pseudocode } from '../narration/pseudocode';
import type { Panel } from './panel';

export const pseudocodePanel = ({ m, moment }: Board): Panel => ({
  name: 'pseudocode',
  title: m.pseudocode,
  content() {
    const { lit, main } = linesRun(moment);
    return html`<ol class="code">${pseudocode(m, moment.run).map(
      ({ role, indent, text }) =>
        html`<li aria-current=${role === main ? 'step' : nothing} ?data-lit=${lit.has(role)} .style=${`--indent:${indent}`}>${text}</li>`,
    )}</ol>`;
  },
});
