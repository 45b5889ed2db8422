// A figure's pieces as elements.
import { nothing, svg } from 'lit-html';
import { markTemplate } from '../board/marks';
import { cssOf } from '../board/tint';
import type { Box } from '../board/viewport';
import { type FigureText, type NodePiece, type Piece, ringPath, roundedBox, turnOf } from './figure';
import { boundsOf } from './plane';

export const viewBoxOf = ({ x, y, width, height }: Box): string => `${x} ${y} ${width} ${height}`;

function labelTemplate(label: FigureText): unknown {
  const { text, at, size, tint, isBold, isFlush, halo } = label;
  const style = `fill:${cssOf(tint)}${halo === undefined ? '' : `;stroke-width:${halo}px`}`;
  return svg`<text transform=${turnOf(label) ?? nothing} x=${at.x} y=${at.y + 0.35 * size} font-size=${size} text-anchor=${isFlush ? 'start' : nothing} ?data-bold=${isBold} .style=${style}>${text}</text>`;
}

export const marksOf = ({ marks }: Piece): unknown => marks.map((mark) => markTemplate(mark));
export const labelsOf = ({ labels }: Piece): unknown => labels.map(labelTemplate);

/** `kind` is a class that the style sheet colours. */
export const ring = (kind: string, node: NodePiece | undefined): unknown =>
  node ? svg`<path class="ring ${kind}" d=${ringPath(node)}></path>` : nothing;

export const boxRing = (kind: string, box: Box): unknown =>
  svg`<path class="ring ${kind}" d=${roundedBox(boundsOf([box], 4), 11)}></path>`;
