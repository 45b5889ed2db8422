import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { withMarkers } from '../files/open';
import { type Tracing, tracedSize, tracePicture } from '../files/picture';
import { checkbox, field } from '../panels/fields';
import type { Dialog, Page } from './context';

/** A larger picture is taken for a drawing, and a smaller one for a map of one pixel a cell. */
const PIXEL_MAP_WIDTH = 256;
const DRAWING_WIDTH = 64;
const WIDEST_PREVIEW = 1024;

export function pictureDialog(page: Page, image: HTMLImageElement): Dialog {
  const { naturalWidth } = image;
  const tracing: { -readonly [Key in keyof Tracing]: Tracing[Key] } = {
    width: naturalWidth <= PIXEL_MAP_WIDTH ? naturalWidth : DRAWING_WIDTH,
    threshold: 128,
    darkIsWall: true,
  };
  const preview = (canvas: Element | undefined): void => {
    if (!(canvas instanceof HTMLCanvasElement)) return;
    const width = Math.min(tracing.width, WIDEST_PREVIEW);
    const tiles = tracePicture(image, { ...tracing, width }).join('');
    const { height } = Object.assign(canvas, tracedSize(image, width));
    const pixels = new Uint32Array(tiles.length).map((_, i) => (tiles[i] === '#' ? 0xff000000 : 0xffffffff));
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
  };
  const set =
    (name: 'width' | 'threshold') =>
    ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.value && input.validity.valid) tracing[name] = input.valueAsNumber;
    };
  const use = (): Promise<void> =>
    page.attempt(() =>
      page.replaceScene({ ...page.scene, title: '', ...withMarkers(page.engine, tracePicture(image, tracing)) }),
    );

  return {
    title: () => page.t.picture.name,
    closed: () => URL.revokeObjectURL(image.src),
    content() {
      const t = page.t.picture;
      const { width, height } = tracedSize(image, tracing.width);
      return html`<canvas class="traced" role="img" aria-label=${t.preview} ${ref((canvas) => preview(canvas))}></canvas>
        ${field(t.width, html`<input type="number" min="1" max=${naturalWidth} value=${width} @input=${set('width')}>`)}
        ${field(t.threshold, html`<input type="range" min="1" max="255" value=${tracing.threshold} @input=${set('threshold')}>`)}
        ${checkbox(t.darkIsWall, tracing.darkIsWall, (darkIsWall) => Object.assign(tracing, { darkIsWall }))}
        <p class="row"><button class="primary" @click=${use}>${t.use}</button><span role="status">${width} × ${height}</span></p>`;
    },
  };
}
