// A graph as SVG that needs no style sheet.
import type { Snapshot } from '../../../board/snapshot';
import type { SpacePicture } from '../../../board/space-kind';
import type { Theme } from '../../../board/tint';
import { type Box, clamp } from '../../../board/viewport';
import { pillPath } from '../../../diagram/figure';
import { tag } from '../../../diagram/markup';
import { canvasOver, cardTag, figureAsSvg, paintMark } from '../../../diagram/painting';
import { boundsOf } from '../../../diagram/plane';
import { markerAt } from '../../../scene/scene';
import { layoutOf, UNIT } from '../area';
import type { GraphScene } from '../scene';
import { graphFigure } from './figure';

const frameOf = (scene: GraphScene): Box => boundsOf([layoutOf(scene).bounds], 8);

function svgGraph(snapshot: Snapshot<GraphScene>, theme: Theme): string {
  const frame = frameOf(snapshot.scene);
  return tag(
    'g',
    { transform: `scale(${snapshot.scale / UNIT}) translate(${-frame.x} ${-frame.y})` },
    cardTag(frame, theme) + figureAsSvg(graphFigure(snapshot), theme),
  );
}

function thumbnail(scene: GraphScene, side: number, theme: Theme): HTMLCanvasElement {
  const { bounds, nodes, edges } = layoutOf(scene);
  const scale = side / Math.max(bounds.width, bounds.height);
  const context = canvasOver(bounds, side, theme);
  const pen = { stroke: 'muted', width: 1.5 / scale } as const;
  for (const { d } of edges) paintMark(context, { d, ...pen }, theme);
  for (const { name, centre, halfWidth } of nodes) {
    paintMark(context, { d: pillPath(centre, halfWidth), fill: markerAt(scene, name) ?? 'path', ...pen }, theme);
  }
  return context.canvas;
}

export const graphPicture: SpacePicture<GraphScene> = {
  frame(scene) {
    const { width, height } = frameOf(scene);
    return { x: 0, y: 0, width: width / UNIT, height: height / UNIT };
  },
  // Near its natural size, at which its labels can be read.
  scale: (_, fitted, largest) => Math.min(clamp(fitted, 0.85 * UNIT, 1.4 * UNIT), largest),
  painter: (_, theme) => ({ paint: (snapshot) => svgGraph(snapshot, theme) }),
  thumbnail,
};
