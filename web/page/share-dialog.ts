import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { copyButton } from '../panels/copy-button';
import { field } from '../panels/fields';
import { isPublic, pageAddress, typedAddress } from '../share/address';
import { type Shared, writeLink } from '../share/link';
import {
  codePenForm,
  embedAddress,
  iframeSnippet,
  scriptSnippet,
  standaloneHtml,
  widgetAttributes,
} from '../share/snippets';
import type { Dialog, Page } from './context';
import { download } from './download';
import { recall, remember } from './preferences';
import { titleField } from './save-dialog';
import { ShareChoices } from './share-choices';
import { PictureSharing } from './share-pictures';
import { createWidget } from './widget';
import { siteFolder, widgetSource } from './widget-source';

const PLACES = ['link', 'script', 'iframe', 'codePen', 'picture', 'file'] as const;
const LONG_LINK = 2000;
const LONG_SNIPPET = 50_000;

export class ShareDialog implements Dialog {
  readonly isWide = true;
  readonly #choices: ShareChoices;
  readonly #pictures: PictureSharing;
  #place: (typeof PLACES)[number] = 'link';
  #typedAddress = recall('address') ?? '';
  #linked: { shared: Shared; link: string } | undefined;
  /** Undefined while it loads, and empty if it cannot be loaded. */
  #source: string | undefined;

  constructor(private readonly page: Page) {
    this.#choices = new ShareChoices(page);
    this.#pictures = new PictureSharing(page);
    void widgetSource().then((source = '') => {
      this.#source = source;
      page.update();
    });
  }

  title(): string {
    return this.page.t.share.name;
  }

  closed(): void {
    this.#pictures.cancel();
  }

  content(): TemplateResult {
    const t = this.page.t.share;
    const place = this.#place;
    const choose = (chosen: typeof place): void => {
      this.#place = chosen;
      this.#pictures.cancel();
    };
    return html`<div class="share">
      <fieldset><legend>${t.where}</legend>${PLACES.map(
        (name) => html`<label><input type="radio" name="place" .checked=${name === place} @change=${() => choose(name)}>
          <span>${t.places[name]} <small>${t.gives[name]}</small></span></label>`,
      )}</fieldset>
      <div class="stack">
        <p>${t.how[place]}</p>
        ${place === 'picture' ? html`${titleField(this.page)}${this.#pictures.content()}` : this.#widgetContent()}
      </div>
    </div>`;
  }

  /** The scene and the step, with their link once it has been compressed. */
  #current(): { shared: Shared; link: string } {
    const { scene, session, lab } = this.page;
    const { step, grain } = session.playback;
    if (this.#linked?.shared.scene !== scene || this.#linked.shared.step !== step) {
      const linked = { shared: { scene, step, grain, tens: lab.view.tens }, link: '' };
      this.#linked = linked;
      void this.page.attempt(async () => Object.assign(linked, { link: await writeLink(linked.shared) }));
    }
    return this.#linked;
  }

  #widgetContent(): TemplateResult {
    const { page } = this;
    const { shared } = this.#current();
    const isLink = this.#place === 'link';
    const presentation = isLink ? {} : this.#choices.presentation;
    const preview = (): HTMLElement => createWidget({ theme: page.theme, ...widgetAttributes(shared, presentation) });
    return html`${this.#place === 'codePen' || this.#place === 'file' ? this.#selfContained() : this.#hosted()}
      ${titleField(page)}${isLink ? nothing : this.#choices.content()}
      <h3>${page.t.share.preview}</h3>${guard([shared, JSON.stringify(presentation)], preview)}`;
  }

  #selfContained(): unknown {
    const { scene } = this.page;
    const t = this.page.t.share;
    const source = this.#source;
    if (!source) return source === undefined ? nothing : html`<p class="warning">${t.noSource}</p>`;
    const attributes = widgetAttributes(this.#current().shared, this.#choices.presentation);
    if (this.#place === 'file') {
      const save = (): void => download(scene, 'html', standaloneHtml(source, attributes, scene.title));
      return html`<p><button class="primary" @click=${save}>${t.downloadHtml}</button></p>`;
    }
    const { action, data } = codePenForm(source, attributes, scene.title);
    return html`<form method="post" action=${action} target="_blank" rel="noopener">
      <input type="hidden" name="data" .value=${data}><button class="primary">${t.openCodePen}</button>
    </form>`;
  }

  #hosted(): unknown {
    const t = this.page.t.share;
    const { shared, link } = this.#current();
    const { presentation } = this.#choices;
    const here = pageAddress(location.href);
    const typed = isPublic(here) ? undefined : typedAddress(this.#typedAddress);
    const site = typed ?? pageAddress(siteFolder.href);
    const frame = embedAddress(site, link, presentation);
    const copyables = {
      link: () => this.#copyable(t.gives.link, `${(typed ?? here).href}#${link}`, LONG_LINK),
      script: () =>
        this.#copyable(t.gives.script, scriptSnippet(site, widgetAttributes(shared, presentation)), LONG_SNIPPET),
      iframe: () => [
        this.#copyable(t.gives.iframe, iframeSnippet(frame, shared.scene, presentation), LONG_SNIPPET),
        this.#copyable(t.embedAddress, frame, LONG_LINK),
      ],
    };
    return html`${isPublic(here) ? nothing : this.#askForAddress(typed !== undefined)}${link ? copyables[this.#place as keyof typeof copyables]() : nothing}`;
  }

  #askForAddress(isGiven: boolean): TemplateResult {
    const t = this.page.t.share;
    const type = ({ target }: Event): void => {
      this.#typedAddress = (target as HTMLInputElement).value;
      remember('address', this.#typedAddress);
    };
    return html`<p class=${isGiven ? 'note' : 'warning'}>${t.unreachable}</p>
      ${field(t.address, html`<input inputmode="url" placeholder="https://example.com/astar-lab/" .value=${this.#typedAddress} @input=${type}>`)}
      ${this.#typedAddress && !isGiven ? html`<p class="warning">${t.badAddress}</p>` : nothing}`;
  }

  #copyable(label: string, text: string, long: number): TemplateResult {
    const { m, t } = this.page;
    return html`<div class="copyable"><textarea class="code" readonly rows="3" aria-label=${label} .value=${text}></textarea>${copyButton(m, text, () => this.page.update())}</div>
      ${text.length > long ? html`<p class="warning">${t.share.tooLong}</p>` : nothing}`;
  }
}
