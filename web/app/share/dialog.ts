import { signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { ElementState } from '../../board/context';
import { checkbox, setter } from '../../board/fields';
import type { Answer } from '../../formats/answer';
import type { Dialog } from '../shell/dialogs';
import { download } from '../shell/download';
import { titleField } from '../shell/fields';
import { t as shellWords } from '../shell/messages';
import { EMBED_METHODS, INTENTS, ShareChoices } from './choices';
import { radios } from './fields';
import { handover, type Sharing } from './handover';
import { listingEditor, ownCode } from './listing/editor';
import { t } from './messages';
import { SharePayload } from './payload';
import { PictureSharing } from './picture-sharing';
import { heightCss } from './post/heights';
import { Preview } from './preview';
import { loadBundle } from './site/bundles';
import { samplePostLink } from './site/sample-post-link';
import { ShareTexts } from './texts';

export class ShareDialog implements Dialog {
  readonly name = 'share';
  readonly isWide = true;
  readonly #sharing: Sharing;
  readonly #pictures: PictureSharing;
  readonly #preview: Preview;

  constructor(
    private readonly state: ElementState,
    mapName: string,
    answer?: Answer,
  ) {
    const choices = new ShareChoices(state);
    const payload = new SharePayload(state, choices, answer);
    const source = signal<string | undefined>(undefined);
    const save: Sharing['save'] = (extension, content) =>
      download(state.session.scene.title || mapName, extension, content);
    this.#sharing = { choices, payload, source, save, texts: new ShareTexts(payload, choices, source) };
    this.#pictures = new PictureSharing(state, save);
    this.#preview = new Preview(payload, choices);
    void loadBundle('widget').then((text = '') => setter(source)(text));
  }

  get needsSearch(): boolean {
    return this.#sharing.choices.intent.value === 'picture';
  }

  title(): string {
    return shellWords.share;
  }

  closed(): void {
    this.#pictures.cancel();
    this.#preview.stop();
    this.#sharing.texts.stop();
  }

  content(): TemplateResult {
    const { intent, method, form } = this.#sharing.choices;
    const goesInPost = form.value !== intent.value;
    return html`<div @change=${() => this.#pictures.cancel()}>${radios('intents', t.what, INTENTS, intent, (name) => t.intents[name])}</div>
      <div class="share" data-form=${form.value} ?data-listing=${this.#sharing.payload.listing.value}>
        <div class="handover">
          ${goesInPost ? radios('routes', t.where, EMBED_METHODS, method, (name) => t.routes[name]) : nothing}
          ${form.value === 'picture' ? this.#pictures.downloads() : handover(this.#sharing, form.value)}
        </div>
        <div class="showcase">${form.value === 'picture' ? this.#pictures.preview() : this.#livePreview()}</div>
        <div class="options">
          ${this.#options()}${goesInPost ? html`<p class="note">${samplePostLink()}</p>` : nothing}
        </div>
      </div>`;
  }

  #options(): unknown {
    const { choices, payload, source } = this.#sharing;
    const form = choices.form.value;
    return [
      form === 'script' && source.value
        ? html`<div class="script">${choices.script.content(source.value)}</div>`
        : nothing,
      form === 'link' && payload.answer
        ? checkbox(t.withAnswer, payload.hasAnswer.value, setter(payload.hasAnswer))
        : nothing,
      titleField(this.state.session),
      form === 'link' || form === 'picture' ? nothing : choices.content(),
      choices.carriesCode ? listingEditor() : nothing,
      form === 'iframe' && ownCode.value ? html`<p class="warning">${t.listing.leftOut}</p>` : nothing,
    ];
  }

  #livePreview(): unknown {
    const { choices, payload, source, texts } = this.#sharing;
    if (payload.isHuge.value) return nothing;
    const heights = choices.form.value === 'iframe' && texts.shown.value?.heights;
    return html`<div class="preview" .style=${heights ? `--frame-height:${heightCss(heights, 'cqw')}` : ''}>${this.#preview.element(source.value, t.preview)}</div>
      <p class="note">${t.previewIsLive}</p>`;
  }
}
