// Joins My maps to the browser: other tabs, the page closing, and storage that refuses.

import { computed, effect, untracked } from '@preact/signals-core';
import { html } from 'lit-html';
import { writeSceneFile } from '../../formats/scene-file';
import { thumbnailOf } from '../../pictures/thumbnail';
import type { Session } from '../../session/session';
import { download } from '../shell/download';
import { dismiss, notify } from '../shell/notices';
import { storePreference } from '../shell/stored-preferences';
import { Library } from './library';
import { t } from './messages';

function warnWhileFailing(library: Library, session: Session): void {
  const offer = (): unknown => {
    const save = (): void => download(session.scene.title, 'json', writeSceneFile(session.scene));
    return html`<span>${t.notSaving}</span> <button class="link" @click=${save}>${t.downloadMap}</button>`;
  };
  effect(() => {
    const isFailing = library.isFailing.value;
    untracked(() => (isFailing ? notify('storage', offer) : dismiss('storage')));
  });
}

function reportTrouble(library: Library): void {
  library.conflict.subscribe((conflict) => {
    if (conflict) notify('conflict', () => t.keptAsCopy(conflict.copy.name));
  });
  computed(() => library.hasUnreadable).subscribe((hasUnreadable) => {
    if (hasUnreadable) notify('failure', () => t.unreadableSave);
  });
}

/** Asks to persist only once there is something to keep, since a browser may put the question to the visitor. */
function onFirstMap(library: Library): void {
  effect(function (this: { dispose(): void }) {
    if (library.entries.length === 0) return;
    this.dispose();
    storePreference('has-maps', 'yes');
    // A page on plain HTTP has no `storage`, and one that may not store anything is refused.
    navigator.storage?.persist().catch(() => false);
  });
}

export async function openLibrary(session: Session): Promise<Library> {
  const otherTabs = new BroadcastChannel('astar-lab');
  const library = new Library(thumbnailOf, () => otherTabs.postMessage(null));
  otherTabs.addEventListener('message', () => library.refresh());
  // Pages opened from disk may not hear each other, and a page that was asleep has not.
  addEventListener('focus', () => library.refresh());
  addEventListener('pageshow', ({ persisted }) => persisted && library.flush().then(() => library.refresh()));
  // A phone may end a hidden page without another word.
  document.addEventListener('visibilitychange', () => (document.hidden ? library.secure() : library.refresh()));
  addEventListener('pagehide', () => library.close());
  addEventListener('beforeunload', (event) => library.secure() || event.preventDefault());
  warnWhileFailing(library, session);

  await library.open();
  reportTrouble(library);
  onFirstMap(library);
  return library;
}
