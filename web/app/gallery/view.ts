import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import type { State } from '../../board/context';
import { builtInTheme } from '../../board/tint';
import { prefersStillness } from '../../element/reactions';
import type { Engine } from '../../engine';
import { svgAddress } from '../../pictures/bitmaps';
import { boardPicture } from '../../pictures/svg-picture';
import { Moment } from '../../playback/moment';
import { Session } from '../../playback/session';
import type { Documents } from '../my-maps/documents';
import { language, theme, words } from '../shell/preferences';
import { EXHIBITS, type Exhibit, sceneOfExhibit } from '.';

/** The address of a picture of the exhibit's real search, once that has been run. */
function thumbnailOf(engine: Engine, exhibit: Exhibit): ReadonlySignal<string | undefined> {
  const session = new Session(engine, sceneOfExhibit(engine, exhibit), () => {});
  session.search();
  effect(() => {
    if (!session.searches.isDone) return;
    // What the picture needs is worked out while the engine still has the map.
    for (const { appraisal } of session.searches.runs)
      void [appraisal.range.value, exhibit.overlay && appraisal.flow.value];
    queueMicrotask(() => session.release());
  });
  return computed(() => {
    const [run] = session.searches.runs;
    if (!run?.trace) return undefined;
    const step = Math.round((exhibit.shownAt ?? Infinity) * run.trace.expansions);
    return svgAddress(
      boardPicture(new Moment(run, 'expansion', step), words.peek().m, builtInTheme(theme.value), exhibit.overlay),
    );
  });
}

export class GalleryView {
  readonly #thumbnails = signal<readonly ReadonlySignal<string | undefined>[]>([]);

  constructor(
    private readonly engine: Engine,
    private readonly state: State,
    private readonly documents: Documents,
  ) {}

  /** Makes the thumbnails one task at a time, so that the page shows at once. */
  prepare(): void {
    const made = this.#thumbnails.peek();
    const next = EXHIBITS[made.length];
    if (!next) return;
    this.#thumbnails.value = [...made, thumbnailOf(this.engine, next)];
    setTimeout(() => this.prepare());
  }

  content(): TemplateResult {
    const { t } = words.value;
    return html`<h2 tabindex="-1">${t.nav.gallery}</h2><p class="intro">${t.gallery.intro}</p>
      <ul class="shelf gallery">${EXHIBITS.map((exhibit, i) => {
        const [title, why] = exhibit[language.value];
        const source = this.#thumbnails.value[i]?.value;
        return html`<li><button class="tile" data-exhibit=${exhibit.id} @click=${() => this.#play(exhibit, title)}>
          ${source ? html`<img alt="" src=${source}>` : html`<span class="blank"></span>`}<b>${title}</b> <small>${why}</small></button></li>`;
      })}</ul>`;
  }

  #play(exhibit: Exhibit, title: string): void {
    const { session, view } = this.state;
    const { playback } = session;
    view.overlay.value = exhibit.overlay ?? 'none';
    this.documents.showSample({ name: title, scene: { ...sceneOfExhibit(this.engine, exhibit), title } });
    // The crowd is the show.
    if (exhibit.overlay) return;
    if (prefersStillness()) playback.seek(Infinity);
    else playback.play();
  }
}
