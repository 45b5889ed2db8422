import { html, nothing } from 'lit-html';
import type { Board } from '../board/context';
import { iconButton } from '../board/controls';
import { NEEDS_NO_ZOOM } from '../board/viewport';
import { kindOf } from '../spaces';

/** Only for a board that needs them. They stand among its controls, where they cover nothing. */
export function zoomButtons({ view, scene, m }: Board): unknown {
  const kind = kindOf(scene);
  const { viewport, isFigure } = view;
  // A figure of a grid is a picture that reads at any size, and one of a graph is not.
  const isTooSmall = isFigure ? !kind.size?.(scene) && kind.readableScale([], view) : viewport.fitScale < NEEDS_NO_ZOOM;
  if (!viewport.isZoomed && !isTooSmall) return nothing;
  return html`<div class="zoom">
    ${iconButton('plus', m.board.zoomIn, () => viewport.zoom(2))}
    ${iconButton('minus', m.board.zoomOut, () => viewport.zoom(0.5), !viewport.isZoomed)}
    ${iconButton('fit', m.board.fit, () => viewport.fit(), !viewport.isZoomed)}
  </div>`;
}
