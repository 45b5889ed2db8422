// Marks and appearances as elements.
import { html, nothing, svg } from 'lit-html';
import type { Point } from '../engine';
import type { Appearance, CellText, Mark } from './appearance';
import { cssOf } from './tint';

export function markTemplate(
  { d, fill, stroke, width, dash, transform, opacity }: Mark,
  kind?: string,
  pathLength?: number,
): unknown {
  const style = `fill:${fill ? cssOf(fill) : 'none'};stroke:${stroke ? cssOf(stroke) : 'none'}`;
  return svg`<path class=${kind ?? nothing} d=${d} .style=${style} stroke-width=${width ?? nothing}
    stroke-dasharray=${dash ?? nothing} transform=${transform ?? nothing} opacity=${opacity ?? nothing} pathLength=${pathLength ?? nothing}></path>`;
}

function textTemplate({ text, y, size, isMain }: CellText): unknown {
  const style = `top:${y * 100}%;--size:${size.toFixed(3)}`;
  return isMain ? html`<b .style=${style}>${text}</b>` : html`<small .style=${style}>${text}</small>`;
}

/** The style of the element that stands for a cell. */
export function cellStyle({ fill, opacity = 1, radii, rim }: Appearance): string {
  const corners = radii.some(Boolean) ? `;border-radius:${radii.map((radius) => `${radius * 100}%`).join(' ')}` : '';
  const border = rim
    ? `;border:solid ${cssOf(rim.colour)};border-width:${rim.sides.map((ends) => (ends ? '1px' : 0)).join(' ')}`
    : '';
  const colour = opacity < 1 ? `color-mix(in srgb,${cssOf(fill)} ${100 * opacity}%,#0000)` : cssOf(fill);
  return `--fill:${colour}${corners}${border}`;
}

export function cellContent({ marks, texts }: Appearance): unknown {
  return [
    marks.length > 0
      ? html`<svg aria-hidden="true" viewBox="-.5 -.5 1 1">${marks.map((mark) => markTemplate(mark))}</svg>`
      : nothing,
    texts.length > 0 ? html`<span class="numbers" aria-hidden="true">${texts.map(textTemplate)}</span>` : nothing,
  ];
}

/** A cell by itself, for a legend or a brush. */
export const swatch = (appearance: Appearance): unknown =>
  html`<span class="swatch" .style=${cellStyle(appearance)}>${cellContent({ ...appearance, texts: [] })}</span>`;

export const through = (points: readonly Point[]): string =>
  points.map(({ x, y }, i) => `${i ? 'L' : 'M'}${x} ${y}`).join('');

export const SWATCH_PIXELS = 16;
