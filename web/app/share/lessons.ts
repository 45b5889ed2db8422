// A link to a lesson, and all of them in one file.

import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { Dialog } from '../shell/dialogs';
import { download } from '../shell/download';
import { language } from '../shell/language';
import { copyField, fileChoice } from './fields';
import { t } from './messages';
import { BUNDLE_FILES, isOneFile, loadBundle } from './site/bundles';
import { askForAddress, linkTo, published } from './site/published';

const isMissing = signal(false);

async function save(): Promise<void> {
  const page = await loadBundle('page');
  isMissing.value = !page;
  if (page) download('astar-lab-lessons', 'html', page.replace('<html', `<html data-language="${language.value}"`));
}

export function lessonsDownload(): unknown {
  if (isOneFile) return nothing;
  const missing = html`<span class="warning" role="alert">${t.noSource(BUNDLE_FILES.page)}</span>`;
  return fileChoice(t.lessons.download, isMissing.value ? missing : t.lessons.offline, save);
}

export const lessonsShareDialog = (): Dialog => ({
  name: 'share-lessons',
  title: () => t.lessons.name,
  content() {
    const page = published('page');
    const link = page ? copyField(t.gives.link, linkTo(page, location.hash)) : nothing;
    return [askForAddress('page'), link, lessonsDownload()];
  },
});
