// The texts to copy from the share dialog. A link takes a moment to write, and a widget to measure.

import { computed, effect, type ReadonlySignal, signal } from '@preact/signals-core';
import { writeLink } from '../../formats/link';
import type { Form, ShareChoices } from './choices';
import type { SharePayload } from './payload';
import type { Heights } from './post/heights';
import { Ruler } from './post/ruler';
import { embedAddress, iframeSnippet, inlineAddress, scriptSnippet, type Widget } from './post/snippets';
import { linkTo, published, scriptAddress } from './site/published';

/** A widget that is being typed into or played is measured only when it rests this long. */
const PAUSE_MS = 150;

export interface Texts {
  /** Missing where there is nothing to copy. */
  readonly form?: Form;
  /** Missing while there is no public address for it. */
  readonly main?: string | undefined;
  readonly hasScriptInside?: boolean;
  /** The fragment of a link. */
  readonly link?: string;
  /** A frame's address and size. */
  readonly address?: string | undefined;
  readonly heights?: Heights;
  readonly isTooLong?: boolean;
  /** Without its answer, the link would fit. */
  readonly isAnswerTooLong?: boolean;
}

export class ShareTexts {
  /** The last that were written. They stay until the next are, so that their button does too. */
  readonly shown = signal<Texts | undefined>(undefined);
  readonly #stopWriting: () => void;
  #ruler: Ruler | undefined;
  readonly #heights = computed(() => this.#measure(this.payload.widget.value));
  readonly #inlineScript = computed(() => inlineAddress(this.source.value ?? ''));
  readonly #latest = computed(() => this.#write());

  constructor(
    private readonly payload: SharePayload,
    private readonly choices: ShareChoices,
    private readonly source: ReadonlySignal<string | undefined>,
  ) {
    this.#stopWriting = effect(() => {
      const latest = this.#latest.value;
      void latest.then((texts) => {
        if (latest === this.#latest.value) this.shown.value = texts;
      });
    });
  }

  get latest(): Promise<Texts> {
    return this.#latest.value;
  }

  stop(): void {
    this.#stopWriting();
    this.#ruler?.remove();
  }

  async #measure(widget: Widget): Promise<Heights> {
    this.#ruler ??= new Ruler(this.source.value ?? '');
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    return widget === this.payload.widget.value ? this.#ruler.measure(widget) : this.#heights.value;
  }

  /** Each of these reads all its signals before its first `await`, after which they would not be followed. */
  async #write(): Promise<Texts> {
    const form = this.choices.form.value;
    if (form === 'link') return { form, ...(await this.#link()) };
    if (!this.source.value || (form !== 'script' && form !== 'iframe')) return {};
    if (this.payload.isHuge.value) return { form, isTooLong: true };
    return { form, ...(await (form === 'script' ? this.#script() : this.#frame())) };
  }

  async #link(): Promise<Partial<Texts>> {
    const page = published('page');
    const start = page && linkTo(page, '');
    const { answer, ...map } = this.payload.shared.value;
    const link = await writeLink({ ...map, answer });
    if (link) return { link, main: start && `${start}#${link}` };
    return answer && (await writeLink(map)) ? { isAnswerTooLong: true } : { isTooLong: true };
  }

  async #script(): Promise<Partial<Texts>> {
    const [widget, place] = [this.payload.widget.value, this.choices.script.chosen.value];
    const hasScriptInside = place === 'inside';
    const script = hasScriptInside ? this.#inlineScript.value : place === 'address' ? scriptAddress() : undefined;
    if (place === 'address' && !script) return {};
    return { hasScriptInside, main: scriptSnippet(widget, await this.#heights.value, script) };
  }

  async #frame(): Promise<Partial<Texts>> {
    const [shared, site, { presentation }] = [this.payload.shared.value, published('site'), this.choices];
    const [link, heights] = await Promise.all([writeLink(shared), this.#heights.value]);
    if (!link) return { isTooLong: true };
    const address = site && embedAddress(site, link, presentation);
    return { heights, address, main: address && iframeSnippet(address, shared.scene.title, heights) };
  }
}
