// A graph as SVG that needs no style sheet.
import type { Lens } from '../board/lens';
import type { Theme } from '../board/tint';
import type { Label } from '../diagram/figure';
import { type Box, boundsOf } from '../diagram/plane';
import type { Size } from '../engine/api/arguments';
import type { GraphScene } from '../scene/scene';
import { graphFigure } from '../spaces/graph/drawing/figure';
import { layoutOf, UNIT } from '../spaces/graph/drawing/sheet';
import { escapeMarkup, tag } from './markup';
import { colourOf, markTag } from './svg-board';

const frameOf = (scene: GraphScene): Box => boundsOf([layoutOf(scene).bounds], 8);

/** In the units that a picture's scale counts. */
export function graphExtent(scene: GraphScene): Size {
  const { width, height } = frameOf(scene);
  return { width: width / UNIT, height: height / UNIT };
}

function labelTags({ text, at, size, tint, isBold }: Label, theme: Theme): string {
  const place = { x: at.x.toFixed(1), y: (at.y + 0.35 * size).toFixed(1), 'font-size': size };
  const halo = { stroke: colourOf('floor', theme), 'stroke-width': 6, 'paint-order': 'stroke' };
  return tag(
    'text',
    { ...place, fill: colourOf(tint, theme), ...(isBold ? { 'font-weight': 700 } : halo) },
    escapeMarkup(text),
  );
}

/** In pixels, with the board's top left corner at the origin. */
export function svgGraph(lens: Lens<string>, theme: Theme): string {
  const { nodes, edges } = graphFigure(lens);
  const { x, y, width, height } = frameOf(lens.scene);
  const frame = { x, y, width, height, rx: 10, fill: colourOf('floor', theme), stroke: colourOf('border', theme) };
  const layers = [edges, nodes].flatMap((pieces) => [
    ...pieces.flatMap(({ marks }) => marks.map((mark) => markTag(mark, theme))),
    ...pieces.flatMap(({ labels }) => labels.map((label) => labelTags(label, theme))),
  ]);
  return tag(
    'g',
    {
      transform: `scale(${lens.scale / UNIT}) translate(${-x} ${-y})`,
      'text-anchor': 'middle',
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    },
    tag('rect', frame) + layers.join(''),
  );
}
