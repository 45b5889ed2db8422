// How the start, a goal and a landmark look, wherever they are drawn.

import { html, type TemplateResult } from 'lit-html';
import { roundedSquare } from '../board/appearance';
import { cssOf } from '../board/tint';
import type { Point } from '../engine';
import { nameLabel, type Piece } from './figure';

/** Each is filled with the colour of its name. `size` is a share of a cell, and `corner` a share of the marker. */
export const MARKER_LOOKS = {
  start: { letter: 'S', size: 0.76, corner: 0.5 },
  goal: { letter: 'G', size: 0.76, corner: 0.5 },
  landmark: { letter: 'L', size: 0.64, corner: 0.22 },
};

export type MarkerKind = keyof typeof MARKER_LOOKS;

/** For a figure, a picture or a thumbnail. */
export function markerPiece(kind: MarkerKind, at: Point, radius: number, typeSize = 1.05 * radius): Piece {
  const { letter, corner } = MARKER_LOOKS[kind];
  return {
    marks: [{ d: roundedSquare(radius, 2 * corner * radius, at), fill: kind, stroke: 'on-marker', width: radius / 7 }],
    labels: [{ ...nameLabel(letter, at, 'on-marker'), size: typeSize }],
  };
}

/** As an element, which can be picked up and which a post can style. `index` tells it from the board's others. */
export function markerElement(kind: MarkerKind, index: number, isCarried: boolean): TemplateResult {
  const { letter, corner } = MARKER_LOOKS[kind];
  return html`<span class="marker" part="marker" aria-hidden="true" data-marker=${kind} data-index=${index} data-letter=${letter}
    ?data-carried=${isCarried} .style=${`--fill:${cssOf(kind)};--corner:${100 * corner}%`}></span>`;
}
