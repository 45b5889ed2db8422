// The one line that says how a file was read.

import { html, nothing } from 'lit-html';
import type { Part, PartRole, Reading } from '../../import/reading';
import { READING_MESSAGES } from '../../import/reading/messages';
import { sizeOf } from '../../spaces/grid/scene';
import { attempt } from '../shell/dialogs';
import { translated } from '../shell/language';
import { notify } from '../shell/notices';
import { t } from './messages';

const MOST_NAMED = 4;

/** What the readers word their findings with. */
export const phrases = translated(READING_MESSAGES);

export const nameOfRole = (role: PartRole): string =>
  typeof role === 'number' ? t.reading.cost(role) : t.reading.roles[role];

/** A symbol is set apart from the words around it, which it may look like. */
export const nameOfPart = ({ kind, face, name }: Part): unknown =>
  kind === 'symbol' && face ? html`<code class="symbol">${face}</code>` : html`<bdi>${name(phrases)}</bdi>`;

function summaryOf(reading: Reading): unknown {
  const group = (label: string, members: Part[]): unknown => {
    if (members.length === 0) return nothing;
    const names = members
      .slice(0, MOST_NAMED)
      .map((part, index) => [index === 0 ? '' : part.kind === 'symbol' ? ' ' : ', ', nameOfPart(part)]);
    return html`<span>${label}: ${names}${members.length > MOST_NAMED ? ' …' : ''}</span> `;
  };
  // Of layers and tiles, all that is not named is floor.
  const parts = reading.parts.filter(({ kind, role }) => kind === 'symbol' || role !== 'floor');
  const { width, height } = sizeOf(reading);
  return html`<span>${t.reading.readAs(reading.form(phrases), width, height)}</span>
    ${Object.entries(t.reading.roles).map(([role, label]) =>
      group(
        label,
        parts.filter((part) => part.role === role),
      ),
    )}
    ${group(
      t.reading.costs,
      parts.filter(({ role }) => typeof role === 'number'),
    )}
    ${reading.questions.map(({ summary }) => summary && html`<span>${summary(phrases)}</span> `)}
    ${reading.missingFiles?.length ? html`<span>${t.reading.missingFiles(reading.missingFiles.join(', '))}</span>` : nothing}`;
}

export const graphOffer = (asGraph: (() => void) | undefined): unknown =>
  asGraph &&
  html`<span>${t.reading.mayBeGraph} <button type="button" class="link" @click=${() => attempt(asGraph)}>${t.reading.openAsGraph}</button></span>`;

export function sayHowRead(inForce: () => Reading, change: () => unknown, asGraph: (() => void) | undefined): void {
  notify('reading', () => {
    return html`${summaryOf(inForce())}
      <button class="link" aria-haspopup="dialog" aria-label=${t.reading.name} @click=${() => attempt(change)}>${t.reading.change}</button>
      ${graphOffer(asGraph)}`;
  });
}
