import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { ElementState } from '../../board/context';
import { builtInTheme } from '../../board/tint';
import { prefersStillness } from '../../board/view';
import type { Engine } from '../../engine';
import { boardPicture, svgAddress } from '../../pictures/svg-picture';
import { Moment } from '../../playback/moment';
import { createSession } from '../../spaces';
import type { Documents } from '../my-maps/documents';
import { language, m } from '../shell/language';
import { t as shellWords } from '../shell/messages';
import { theme } from '../shell/preferences';
import { GALLERY_ITEMS, type GalleryItem, sceneOfItem } from '.';
import { t } from './messages';

/** The address of a picture of the item's real search, once that has been run. */
function thumbnailOf(engine: Engine, item: GalleryItem): ReadonlySignal<string | undefined> {
  const session = createSession(engine, sceneOfItem(engine, item), () => {});
  session.search();
  effect(() => {
    if (!session.searches.isDone) return;
    // What the picture needs is worked out while the engine still has the map.
    for (const { analysis } of session.searches.runs) void [analysis.range.value, item.overlay && analysis.flow.value];
    queueMicrotask(() => session.release());
  });
  return computed(() => {
    const [run] = session.searches.runs;
    if (!run?.trace) return undefined;
    const step = Math.round((item.shownAt ?? Infinity) * run.trace.expansions);
    return svgAddress(
      boardPicture(new Moment(run, 'expansion', step), m, builtInTheme(theme.value), { overlay: item.overlay }),
    );
  });
}

export class GalleryView {
  readonly #thumbnails = signal<readonly ReadonlySignal<string | undefined>[]>([]);

  constructor(
    private readonly engine: Engine,
    private readonly state: ElementState,
    private readonly documents: Documents,
  ) {
    setTimeout(() => this.#prepare());
  }

  /** Makes the thumbnails one task at a time, so that the page shows at once. */
  #prepare(): void {
    const made = this.#thumbnails.peek();
    const next = GALLERY_ITEMS[made.length];
    if (!next) return;
    this.#thumbnails.value = [...made, thumbnailOf(this.engine, next)];
    setTimeout(() => this.#prepare());
  }

  content(): TemplateResult {
    return html`<h2 tabindex="-1">${shellWords.nav.gallery}</h2><p class="intro">${t.intro}</p>
      <ul class="shelf gallery">${GALLERY_ITEMS.map((item, i) => {
        const [title, why] = item[language.value];
        const source = this.#thumbnails.value[i]?.value;
        return html`<li><button class="tile" data-item=${item.id} @click=${() => this.#play(item, title)}>
          ${source ? html`<img alt="" src=${source}>` : html`<span class="blank"></span>`}<b>${title}</b> <small>${why}</small></button></li>`;
      })}</ul>`;
  }

  #play(item: GalleryItem, title: string): void {
    const { playback } = this.state.session;
    const scene = { ...sceneOfItem(this.engine, item), title };
    this.documents.showSample({ name: title, scene }, { overlay: item.overlay ?? 'none' });
    // The crowd is the show.
    if (item.overlay) return;
    if (prefersStillness()) playback.seek(Infinity);
    else playback.play();
  }
}
