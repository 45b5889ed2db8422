// The one line that says how a file was read.
import { html, nothing } from 'lit-html';
import type { ReadingMessages } from '../../import/messages';
import type { Part, PartRole, Reading } from '../../import/reading';
import { sizeOf } from '../../scene/scene';
import { attempt } from '../shell/dialogs';
import { notify } from '../shell/notices';
import { words } from '../shell/preferences';

const MOST_NAMED = 4;

export const nameOfRole = (t: ReadingMessages, role: PartRole): string =>
  typeof role === 'number' ? t.cost(role) : t.roles[role];

/** A symbol is set apart from the words around it, which it may look like. */
export const nameOfPart = (t: ReadingMessages, { kind, face, name }: Part): unknown =>
  kind === 'symbol' && face ? html`<code>${face}</code>` : html`<bdi>${name(t)}</bdi>`;

function summaryOf(t: ReadingMessages, reading: Reading): unknown {
  const group = (label: string, members: Part[]): unknown => {
    if (members.length === 0) return nothing;
    const names = members
      .slice(0, MOST_NAMED)
      .map((part, index) => [index === 0 ? '' : part.kind === 'symbol' ? ' ' : ', ', nameOfPart(t, part)]);
    return html`<span>${label}: ${names}${members.length > MOST_NAMED ? ' …' : ''}</span> `;
  };
  // Of layers and tiles, all that is not named is floor.
  const parts = reading.parts.filter(({ kind, role }) => kind === 'symbol' || role !== 'floor');
  const { width, height } = sizeOf(reading);
  return html`<span>${t.readAs(reading.form(t), width, height)}</span>
    ${Object.entries(t.roles).map(([role, label]) =>
      group(
        label,
        parts.filter((part) => part.role === role),
      ),
    )}
    ${group(
      t.costs,
      parts.filter(({ role }) => typeof role === 'number'),
    )}
    ${reading.questions.map(({ summary }) => summary && html`<span>${summary(t)}</span> `)}
    ${reading.missingFiles?.length ? html`<span>${t.missingFiles(reading.missingFiles.join(', '))}</span>` : nothing}`;
}

export const graphOffer = (t: ReadingMessages, asGraph: (() => void) | undefined): unknown =>
  asGraph &&
  html`<span>${t.mayBeGraph} <button type="button" class="link" @click=${() => attempt(asGraph)}>${t.openAsGraph}</button></span>`;

export function sayHowRead(inForce: () => Reading, change: () => unknown, asGraph: (() => void) | undefined): void {
  notify('reading', () => {
    const t = words.value.t.reading;
    return html`${summaryOf(t, inForce())}
      <button class="link" aria-haspopup="dialog" aria-label=${t.name} @click=${() => attempt(change)}>${t.change}</button>
      ${graphOffer(t, asGraph)}`;
  });
}
