import { html } from 'lit-html';
import { gifAnimation, pngPicture, svgAddress } from '../share/bitmaps';
import { svgPicture } from '../share/svg-picture';
import type { Page } from './context';
import { download } from './download';
import { searchedRuns } from './searched';

/** The share dialog's GIF, PNG and SVG. */
export class PictureSharing {
  #gif: { stop: AbortController; share: number } | undefined;
  #drawn: { from: unknown[]; svg: string } | undefined;

  constructor(private readonly page: Page) {}

  cancel(): void {
    this.#gif?.stop.abort();
    this.#gif = undefined;
  }

  content(): unknown {
    const { page } = this;
    const { m, scene, session } = page;
    const t = page.t.share;
    const runs = searchedRuns(page);
    if (!runs) return m.timeline.searching(session.workspace.job?.progress ?? 0);
    const style = { m, isDark: page.theme === 'dark', tens: page.lab.view.tens };
    const { moments, grain } = session.playback;
    const from = [...moments, style.isDark];
    if (!this.#drawn?.from.every((cause, i) => cause === from[i]))
      this.#drawn = { from, svg: svgPicture(moments, style) };
    const { svg } = this.#drawn;

    const makeGif = async (): Promise<void> => {
      const gif = { stop: new AbortController(), share: 0 };
      this.#gif = gif;
      const progress = (share: number): void => {
        gif.share = share;
        page.update();
      };
      try {
        download(scene, 'gif', await gifAnimation(runs, grain, style, gif.stop.signal, progress));
      } catch (error) {
        if (!gif.stop.signal.aborted) throw error;
      } finally {
        if (this.#gif === gif) this.#gif = undefined;
      }
    };
    const gif = this.#gif;
    return html`<p class="row">
        <button class="primary" @click=${() => (gif ? this.cancel() : page.attempt(makeGif))}>${gif ? m.timeline.cancel : t.gif}</button>
        ${gif ? html`<progress aria-label=${t.making} .value=${gif.share}></progress>` : ''}
        <button @click=${() => page.attempt(async () => download(scene, 'png', await pngPicture(svg)))}>PNG</button>
        <button @click=${() => download(scene, 'svg', svg)}>SVG</button>
      </p>
      <h3>${t.preview}</h3><img alt=${t.preview} src=${svgAddress(svg)}>`;
  }
}
