// A link to a lesson, and all of them in one file.
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { copyButton } from '../../panels/copy-button';
import { isPublic, pageAddress } from '../share/address';
import { askForAddress } from '../share/address-field';
import { pageForReaders } from '../share/texts';
import { isOneFile, SOURCE_FILES, sourceOf } from '../share/widget-source';
import type { Dialog } from '../shell/dialogs';
import { download } from '../shell/download';
import { words } from '../shell/preferences';

const isMissing = signal(false);

async function save(): Promise<void> {
  const page = await sourceOf('page');
  isMissing.value = !page;
  if (page) download('astar-lab-lessons', 'html', page);
}

export function lessonsDownload(): unknown {
  const { lessons, share } = words.value.t;
  if (isOneFile) return nothing;
  return html`<p>${lessons.offline}</p>
    <p class="row"><button @click=${save}>${lessons.download}</button>
      ${isMissing.value ? html`<span class="warning" role="alert">${share.noSource(SOURCE_FILES.page)}</span>` : nothing}
    </p>`;
}

export const lessonsShareDialog = (): Dialog => ({
  name: 'share-lessons',
  title: () => words.value.t.lessons.share,
  content() {
    const { m, t } = words.value;
    const link = pageForReaders() + location.hash;
    return html`${isPublic(pageAddress(location.href)) ? nothing : askForAddress()}
      <div class="copyable">
        <textarea class="code" readonly rows="2" aria-label=${t.share.gives.link} .value=${link}></textarea>${copyButton(m, link)}
      </div>
      ${lessonsDownload()}`;
  },
});
