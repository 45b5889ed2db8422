import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { setter } from '../../board/fields';
import { retitle } from '../../scene/edits';
import { MAX_TITLE_LENGTH } from '../../scene/scene';
import { attempt, type Dialog } from '../shell/dialogs';
import { download } from '../shell/download';
import { focusOnArrival, withText } from '../shell/fields';
import { language } from '../shell/language';
import { t as shellWords } from '../shell/messages';
import type { Entry } from './database';
import type { Documents } from './documents';
import type { Library } from './library';
import { t } from './messages';

/** A larger map is slow to read, so damage to it shows only when it is opened. */
const MOST_CELLS_TRIED = 512 * 512;

/** The first click of two may have moved something else under the pointer, which must get no click and no focus. */
const onlyFirstClicks = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    if (event.detail < 2 || event.target instanceof HTMLInputElement) return;
    event.stopPropagation();
    event.preventDefault();
  },
};

const nameOf = ({ name }: Entry): string => name || t.unnamed;

/** Each word may stand anywhere in the name, however that is spaced. Decomposed, so that a Korean syllable matches while it is half typed. */
function matches(name: string, query: string): boolean {
  const plain = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return plain(query)
    .split(/\s+/)
    .every((word) => plain(name).replace(/\s/g, '').includes(word));
}

const picture = ({ thumbnail }: Entry): TemplateResult =>
  thumbnail ? html`<img alt="" src=${thumbnail}>` : html`<span class="blank"></span>`;

function detailsOf({ time, width, height, nodes }: Entry): TemplateResult {
  const size = nodes ? t.nodes(nodes) : width && height ? `${width} × ${height}` : '';
  const when = time ? new Date(time).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' }) : '';
  return html`<small>${size}</small> <small>${when}</small>`;
}

const action = (label: string, entry: Entry, act: (event: Event) => unknown): TemplateResult =>
  html`<button class="plain" aria-label=${`${label}: ${nameOf(entry)}`} @click=${(event: Event) => attempt(() => act(event))}>${label}</button>`;

/** IndexedDB holds more than JSON can. */
function textOf(raw: unknown): string {
  try {
    return typeof raw === 'string' ? raw : JSON.stringify(raw, null, 2);
  } catch {
    return String(raw);
  }
}

async function findUnreadable(library: Library): Promise<void> {
  for (const { id, width = 0, height = 0 } of library.entries)
    if (width * height <= MOST_CELLS_TRIED) await library.read(id);
}

export function myMapsDialog(library: Library, documents: Documents): Dialog {
  const renaming = signal<string | undefined>(undefined);
  /** A map that has just been deleted leaves a gap of its height, so that nothing moves. */
  const gaps = signal<ReadonlyMap<string, number>>(new Map());
  const isEmptying = signal(false);
  const query = signal('');
  /** The map that was on show, which comes back there if it is deleted and then restored. */
  const shownId = documents.id;
  void findUnreadable(library);

  async function duplicate(entry: Entry): Promise<void> {
    const [map, source] = [await library.read(entry.id), await library.sourceOf(entry.id)];
    const name = t.copyOf(nameOf(entry));
    if (map) library.add({ name, scene: map.scene.title ? retitle(map.scene, name) : map.scene, source });
  }

  async function remove(entry: Entry, { target }: Event): Promise<void> {
    const { height = 0 } = (target as Element).closest('li')?.getBoundingClientRect() ?? {};
    gaps.value = new Map(gaps.value).set(entry.id, height);
    library.setDeleted(entry, true);
    focusNext(target, 'li');
    if (entry.id === documents.id) await documents.replaceWith(entry.id);
  }

  /** The pressed button is about to go. Its part's first button takes the focus, once that has been drawn again. */
  function focusNext(pressed: EventTarget | null, part: string): void {
    const parts = [part, 'dialog'].map((selector) => (pressed as Element).closest(selector));
    queueMicrotask(() =>
      parts
        .find((each) => each?.isConnected)
        ?.querySelector('button')
        ?.focus({ preventScroll: true }),
    );
  }

  const restore = (entry: Entry, part: string) => (event: Event) => {
    library.setDeleted(entry, false);
    focusNext(event.target, part);
    if (entry.id === shownId) void documents.replaceWith(entry.id);
  };

  function nameField({ id, name }: Entry): TemplateResult {
    const finish = ({ target }: Event): void => {
      const typed = (target as HTMLInputElement).value.trim();
      if (renaming.value === id && typed && typed !== name) void documents.rename(id, typed);
      renaming.value = undefined;
    };
    const keydown = (event: KeyboardEvent): void => {
      if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      event.preventDefault();
      if (event.key === 'Escape') renaming.value = undefined;
      (event.target as Element).closest('li')?.querySelector('button')?.focus();
    };
    return html`<input aria-label=${t.mapName} maxlength=${MAX_TITLE_LENGTH} value=${name} ${ref(focusOnArrival)} @blur=${finish} @keydown=${keydown}>`;
  }

  function card(entry: Entry): TemplateResult {
    const { id } = entry;
    if (entry.isDeleted)
      return html`<div class="gap" .style=${`min-height:${gaps.value.get(id)}px`}><div>
        <span role="status">${t.deleted(nameOf(entry))}</span><button @click=${restore(entry, 'li')}>${t.undo}</button></div></div>`;
    const deletion = action(t.delete, entry, (event) => remove(entry, event));
    if (library.isUnreadable(id)) {
      const save = async (): Promise<void> => download(nameOf(entry), 'json', textOf(await library.rawOf(id)));
      return html`<div class="unreadable"><p>${t.unreadable}</p><b>${nameOf(entry)}</b> ${detailsOf(entry)}</div>
        <div class="actions">${action(t.download, entry, save)}${deletion}</div>`;
    }
    return html`<button class="tile" aria-current=${id === documents.id} @click=${() => attempt(() => documents.open(id))}>
        ${picture(entry)}<b>${nameOf(entry)}</b> ${detailsOf(entry)}
      </button>
      ${
        renaming.value === id
          ? nameField(entry)
          : html`<div class="actions">${action(t.rename, entry, () => Object.assign(renaming, { value: id }))}${action(t.duplicate, entry, () => duplicate(entry))}${deletion}</div>`
      }`;
  }

  function deletedPart(entries: readonly Entry[]): TemplateResult {
    // Emptying would also erase what a search has left out.
    const canEmpty = !query.value.trim();
    const answer = (erases: boolean) => (event: Event) => {
      if (erases) void library.emptyDeleted();
      isEmptying.value = false;
      focusNext(event.target, erases ? 'dialog' : 'section');
    };
    const question = html`<p class="row"><span class="warning" role="alert">${t.reallyEmpty(entries.length)}</span>
      <button ${ref(focusOnArrival)} @click=${answer(false)}>${t.keep}</button><button class="warning" @click=${answer(true)}>${t.erase}</button></p>`;
    const row = (entry: Entry): TemplateResult =>
      html`<li>${picture(entry)}<div><b>${nameOf(entry)}</b> ${detailsOf(entry)}</div>${action(t.restore, entry, restore(entry, 'ul'))}</li>`;
    return html`<section class="deleted" aria-labelledby="deleted-title">
      <div class="ends"><h3 id="deleted-title">${t.deletedPart}</h3><p class="note">${t.deletedStay}</p>
        ${canEmpty ? html`<button @click=${() => setter(isEmptying)(true)}>${t.emptyDeleted}</button>` : nothing}</div>
      ${canEmpty && isEmptying.value ? question : nothing}
      <ul>${repeat(entries, ({ id }) => id, row)}</ul>
    </section>`;
  }

  return {
    name: 'my-maps',
    isWide: true,
    title: () => shellWords.files.myMaps,
    content() {
      const found = library.entries.filter((entry) => matches(nameOf(entry), query.value));
      const listed = found.filter(({ id, isDeleted }) => !isDeleted || gaps.value.has(id));
      const deleted = found.filter(({ isDeleted }) => isDeleted);
      const search = html`<input type="search" aria-label=${t.search} placeholder=${t.search} @input=${withText(setter(query))}>`;
      const item = (entry: Entry): TemplateResult =>
        html`<li class=${entry.isDeleted ? 'emptied' : ''}>${card(entry)}</li>`;
      return html`<p class=${library.isFailing.value ? 'warning' : 'note'}>${library.isFailing.value ? t.notSaving : t.kept}</p>
        <div class="my-maps" @mousedown=${onlyFirstClicks} @click=${onlyFirstClicks}>
          ${library.entries.length > 1 || query.value ? search : nothing}
          ${listed.length > 0 ? html`<ul class="shelf">${repeat(listed, ({ id }) => id, item)}</ul>` : html`<p role="status">${query.value.trim() ? t.noMatch : t.empty}</p>`}
          ${deleted.length > 0 ? deletedPart(deleted) : nothing}
        </div>`;
    },
  };
}
