import { html, nothing } from 'lit-html';
import { language } from '../../shell/language';
import { t } from '../messages';
import { isOneFile, siteFolder } from './bundles';

/** The offline file has no post beside it. */
export const samplePostAddress = (): string | undefined =>
  isOneFile
    ? undefined
    : new URL(language.value === 'ko' ? 'sample-post.ko.html' : 'sample-post.html', siteFolder).href;

export function samplePostLink(): unknown {
  const address = samplePostAddress();
  if (!address) return nothing;
  return html`<a href=${address} target="_blank">${t.samplePost}</a>`;
}
