import { computed, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import type { ElementState } from '../../board/context';
import { builtInTheme } from '../../board/tint';
import { viewOf } from '../../board/view-settings';
import { gifAnimation, pngPicture } from '../../pictures/bitmaps';
import { type PictureStyle, svgAddress, svgAnimation, svgPicture } from '../../pictures/svg-picture';
import { attempt } from '../shell/dialogs';
import { m } from '../shell/language';
import { theme } from '../shell/preferences';
import { fileChoice } from './fields';
import { t } from './messages';

/** The share dialog's GIF, PNG and SVG. */
export class PictureSharing {
  readonly #gif = signal<{ stop: AbortController; share: number } | undefined>(undefined);
  readonly #style = computed((): PictureStyle => {
    const { viewport } = this.state.view;
    return {
      m,
      theme: builtInTheme(theme.value),
      // A classroom map is drawn whole, and as large as its numbers need.
      cells: viewport.isLarge && viewport.isZoomed ? viewport.cells : undefined,
    };
  });
  readonly #svg = computed(() => svgPicture(this.state.session.searches.runs, viewOf(this.state), this.#style.value));

  constructor(
    private readonly state: ElementState,
    private readonly save: (extension: string, content: BlobPart) => void,
  ) {}

  cancel(): void {
    this.#gif.peek()?.stop.abort();
    this.#gif.value = undefined;
  }

  downloads(): unknown {
    const { session } = this.state;
    if (!session.searches.isDone) return html`<p class="note">${m.timeline.searching(session.progress)}</p>`;
    const words = t.pictures;
    const gif = this.#gif.value;
    const about = session.prediction.mode === 'off' ? words.wholeSearch : words.untilQuestion;
    const progress = gif && html`<progress aria-label=${words.making} .value=${gif.share}></progress>`;
    const toggleGif = (): unknown => (gif ? this.cancel() : attempt(() => this.#makeGif()));
    return html`<div class="downloads">
      ${fileChoice(gif ? m.timeline.cancel : words.gif, progress ?? about, toggleGif)}
      ${fileChoice('PNG', words.png, async () => this.save('png', await pngPicture(this.#svg.value)))}
      ${fileChoice('SVG', words.svg, () => this.save('svg', this.#svg.value))}
    </div>`;
  }

  preview(): unknown {
    return this.state.session.searches.isDone
      ? html`<img alt=${t.preview} src=${svgAddress(this.#svg.value)}>`
      : nothing;
  }

  async #makeGif(): Promise<void> {
    const frames = svgAnimation(this.state.session.searches.runs, viewOf(this.state), this.#style.value);
    const stop = new AbortController();
    const progress = (share: number): void => {
      if (!stop.signal.aborted) this.#gif.value = { stop, share };
    };
    progress(0);
    try {
      this.save('gif', await gifAnimation(frames, stop.signal, progress));
    } catch (error) {
      if (!stop.signal.aborted) throw error;
    } finally {
      if (this.#gif.value?.stop === stop) this.#gif.value = undefined;
    }
  }
}
