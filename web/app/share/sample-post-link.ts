import { html, nothing } from 'lit-html';
import { language, words } from '../shell/preferences';
import { isOneFile, siteFolder } from './widget-source';

export function samplePostLink(): unknown {
  if (isOneFile) return nothing;
  const file = language.value === 'ko' ? 'sample-post.ko.html' : 'sample-post.html';
  return html`<a href=${new URL(file, siteFolder).href} target="_blank">${words.value.t.samplePost}</a>`;
}
