// Where readers will find the page and the site's other files. Each is undefined while there is no such place.
import { html, nothing, type TemplateResult } from 'lit-html';
import { chooseLanguage } from '../../../messages/choose-language';
import { language } from '../../shell/language';
import { preferences } from '../../shell/preferences';
import { addressField } from '../fields';
import { t } from '../messages';
import { isPublic, pageAddress, typedAddress, typedScript } from './address';
import { isOneFile, siteFolder } from './bundles';

const ifPublic = (href: string): URL | undefined => (isPublic(new URL(href)) ? pageAddress(href) : undefined);

/** What this copy offers by itself. The lessons file has no site around it, wherever it is. */
const own = { page: ifPublic(location.href), site: isOneFile ? undefined : ifPublic(siteFolder.href) };
type Part = keyof typeof own;

export const published = (part: Part): URL | undefined => own[part] ?? typedAddress(preferences.address.value);

export function linkTo(page: URL, fragment: string): string {
  const url = Object.assign(new URL(page), { hash: fragment });
  // Readers get their own language, unless the author went out of their way to choose one.
  if (language.value !== chooseLanguage(navigator.languages)) url.searchParams.set('lang', language.value);
  return url.href;
}

/** The author's own upload, or else the site's. */
export function scriptAddress(): string | undefined {
  const [typed, site] = [preferences.script.value, published('site')];
  return typed.trim() ? typedScript(typed) : site && new URL('astar-lab.js', site).href;
}

export function askForAddress(part: Part): TemplateResult | typeof nothing {
  if (own[part]) return nothing;
  const isKnown = published(part) !== undefined;
  return html`${addressField(t.address, preferences.address, 'https://example.com/astar-lab/', isKnown ? undefined : t.badAddress)}
    ${isKnown ? nothing : html`<p class="note">${t.unreachable}</p>`}`;
}
