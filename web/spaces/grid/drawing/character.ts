// The walker, as a small explorer in a hood.
import { html, type TemplateResult } from 'lit-html';
import type { Lane } from '../../../board/context';
import type { Point } from '../../../engine';
import { tileAt } from '../../../scene/scene';

export function character({ session: { walker }, scene }: Lane<Point>, { x, y }: Point): TemplateResult {
  const isWading = tileAt(scene, { x: Math.round(x), y: Math.round(y) }) === 'water';
  return html`<svg class="walker" part="walker" aria-hidden="true" viewBox="0 0 16 16" data-facing=${walker.facing}
    ?data-walking=${walker.isWalking} ?data-wading=${isWading}>
    <path fill="#5b3719" d="M5 13h2.5v2.5H5zM8.5 13H11v2.5H8.5z"></path>
    <path fill="#6a3fd1" stroke="#fff" stroke-width=".8" d="M3.5 13.5l1.5-4.5a4.6 4.6 0 116 0l1.5 4.5z"></path>
    <g><circle fill="#ffd9b0" cx="8" cy="5.8" r="2.9"></circle><path stroke="#1c2230" d="M6.8 5.3v1M9.2 5.3v1"></path></g>
  </svg>`;
}
