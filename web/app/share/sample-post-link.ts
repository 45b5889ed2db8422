import { html, nothing } from 'lit-html';
import { language } from '../shell/language';
import { isOneFile, siteFolder } from './bundles';
import { t } from './messages';

export function samplePostLink(): unknown {
  if (isOneFile) return nothing;
  const file = language.value === 'ko' ? 'sample-post.ko.html' : 'sample-post.html';
  return html`<a href=${new URL(file, siteFolder).href} target="_blank">${t.samplePost}</a>`;
}
