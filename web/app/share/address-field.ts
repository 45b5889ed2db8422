import { html, nothing, type TemplateResult } from 'lit-html';
import { field, setter } from '../../panels/fields';
import { preferences, words } from '../shell/preferences';
import { givenAddress } from './texts';

/** For a page that readers cannot reach where it is. */
export function askForAddress(): TemplateResult {
  const t = words.value.t.share;
  const { address } = preferences;
  const isGiven = givenAddress.value !== undefined;
  const type = ({ target }: Event): void => setter(address)((target as HTMLInputElement).value);
  return html`<p class=${isGiven ? 'note' : 'warning'}>${t.unreachable}</p>
    ${field(t.address, html`<input inputmode="url" placeholder="https://example.com/astar-lab/" .value=${address.value} @input=${type}>`)}
    ${address.value && !isGiven ? html`<p class="warning">${t.badAddress}</p>` : nothing}`;
}
