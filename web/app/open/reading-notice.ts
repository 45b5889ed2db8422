// The one line that says how a file was read.

import { html } from 'lit-html';
import type { Result } from '../../import/reading';
import type { Session } from '../../session/session';
import { attempt } from '../shell/dialogs';
import { t as shellWords } from '../shell/messages';
import { notify } from '../shell/notices';
import { kindOfReading } from './kinds';
import { t } from './messages';
import { said } from './wording';

export function sayHowRead(session: Session, inForce: () => Result, change: () => unknown): void {
  notify('reading', () => {
    const reading = inForce();
    const kind = kindOfReading(reading);
    const span = (text: string | undefined): unknown => text && html`<span>${text}</span> `;
    return html`<span data-feature="open-notice">
        <span class="account">${span(kind.headline(reading))}${span(kind.counts?.(reading))}${kind.roles?.(reading)}
          ${reading.questions.map(({ summary }) => span(summary && said(summary)))}</span>
        <button class="link" aria-haspopup="dialog" aria-label=${shellWords.files.reread} @click=${() => attempt(change)}>${t.reading.change}</button>
      </span>
      ${kind.lacking?.(session, reading)}`;
  });
}
