import { html, type TemplateResult } from 'lit-html';
import type { ElementState } from '../../board/context';
import { prefersStillness } from '../../board/view';
import type { Engine } from '../../engine';
import type { Documents } from '../my-maps/documents';
import { language } from '../shell/language';
import { t as shellWords } from '../shell/messages';
import { Thumbnails } from '../shell/thumbnails';
import { GALLERY_ITEMS, type GalleryItem, sceneOfItem } from '.';
import { t } from './messages';

export class GalleryView {
  readonly #thumbnails: Thumbnails;

  constructor(
    private readonly engine: Engine,
    private readonly state: ElementState,
    private readonly documents: Documents,
  ) {
    this.#thumbnails = new Thumbnails(
      engine,
      GALLERY_ITEMS.map((item) => ({
        scene: () => sceneOfItem(engine, item),
        shownAt: item.shownAt,
        overlay: item.overlay,
      })),
    );
  }

  content(): TemplateResult {
    return html`<h2 tabindex="-1">${shellWords.nav.gallery}</h2><p class="intro">${t.intro}</p>
      <ul class="shelf searches gallery">${GALLERY_ITEMS.map((item, i) => {
        const [title, why] = item[language.value];
        return html`<li><button class="tile" data-item=${item.id} @click=${() => this.#play(item, title)}>
          ${this.#thumbnails.picture(i)}<b>${title}</b> <small>${why}</small></button></li>`;
      })}</ul>`;
  }

  #play(item: GalleryItem, title: string): void {
    const { playback } = this.state.session;
    const scene = { ...sceneOfItem(this.engine, item), title };
    // Explain would zoom in on the numbers, and a scene is there to be seen whole.
    this.documents.showSample(
      { name: title, scene, line: { en: item.en[1], ko: item.ko[1] } },
      { overlay: item.overlay ?? 'none', explain: false },
    );
    // The crowd is the show.
    if (item.overlay) return;
    if (prefersStillness()) playback.seek(Infinity);
    else playback.play();
  }
}
