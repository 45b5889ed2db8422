import { html, nothing, type TemplateResult } from 'lit-html';
import { field, setter } from '../../board/fields';
import { copyButton } from '../../panels/copy-button';
import { withText } from '../shell/fields';
import { m } from '../shell/language';
import { preferences } from '../shell/preferences';
import { isPublic, pageAddress } from './address';
import { t } from './messages';
import { givenAddress } from './texts';

/** For a page that readers cannot reach where it is. */
export function askForAddress(): unknown {
  if (isPublic(pageAddress(location.href))) return nothing;
  const { address } = preferences;
  const isGiven = givenAddress.value !== undefined;
  return html`<p class=${isGiven ? 'note' : 'warning'}>${t.unreachable}</p>
    ${field(t.address, html`<input inputmode="url" placeholder="https://example.com/astar-lab/" .value=${address.value} @input=${withText(setter(address))}>`)}
    ${address.value && !isGiven ? html`<p class="warning">${t.badAddress}</p>` : nothing}`;
}

/** `latest` gives the text to copy, where the one on show may lag behind. */
export const copyField = (label: string, rows: number, text: string, latest?: () => Promise<string>): TemplateResult =>
  html`<div class="copyable"><textarea class="code" readonly rows=${rows} aria-label=${label} .value=${text}></textarea>${copyButton(m, text, latest)}</div>`;
