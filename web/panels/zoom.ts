import { html, nothing } from 'lit-html';
import { FITS_ONE_NUMBER } from '../board/cells';
import type { Lab } from '../board/context';
import { iconButton } from '../board/controls';

export function zoomButtons({ view: { viewport }, m }: Lab): unknown {
  if (!viewport.isZoomed && viewport.fitScale >= FITS_ONE_NUMBER) return nothing;
  return html`<div class="joined zoom">
    ${iconButton('plus', m.board.zoomIn, () => viewport.zoom(2))}
    ${iconButton('minus', m.board.zoomOut, () => viewport.zoom(0.5), !viewport.isZoomed)}
    ${iconButton('fit', m.board.fit, () => viewport.fit(), !viewport.isZoomed)}
  </div>`;
}
