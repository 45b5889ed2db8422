// A board of states as SVG that needs no style sheet.
import type { Snapshot } from '../../../board/snapshot';
import type { SpacePicture } from '../../../board/space-kind';
import type { Theme } from '../../../board/tint';
import type { Piece } from '../../../diagram/figure';
import { tag } from '../../../diagram/markup';
import { canvasOver, cardTag, colourOf, labelsAsSvg, marksAsSvg, paintMark } from '../../../diagram/painting';
import type { Size } from '../../../engine/api/arguments';
import type { Scene } from '../../../scene/scene';
import type { TreeFigure } from './figure';
import type { StateScene } from './look';

const UNIT = 20;

export type Drawing = Pick<TreeFigure, 'window'> & { readonly pieces: readonly Piece[] };

export const drawingOfTree = ({ window, edges, folds, nodes }: TreeFigure): Drawing => ({
  window,
  pieces: [...edges, ...folds, ...nodes],
});

const roomOf = ({ compare }: Scene): Size => ({ width: compare ? 500 : 714, height: 520 });

function paintOnCanvas({ window, pieces }: Drawing, side: number, theme: Theme): HTMLCanvasElement {
  const context = canvasOver(window, side, theme);
  for (const mark of pieces.flatMap(({ marks }) => marks)) paintMark(context, mark, theme);
  for (const { text, at, size, tint } of pieces.flatMap(({ labels }) => labels)) {
    Object.assign(context, { fillStyle: colourOf(tint, theme), font: `700 ${size}px sans-serif`, textAlign: 'center' });
    context.fillText(text, at.x, at.y + 0.35 * size);
  }
  return context.canvas;
}

/** A `drawing` has the shape of its room. */
export function statesPicture<S extends StateScene>(
  drawing: (snapshot: Snapshot<S>, room: Size) => Drawing,
  emblem: (scene: S) => Drawing,
): SpacePicture<S> {
  function paint(snapshot: Snapshot<S>, theme: Theme): string {
    const room = roomOf(snapshot.scene);
    const { window, pieces } = drawing(snapshot, room);
    const transform = `scale(${room.width / window.width}) translate(${-window.x} ${-window.y})`;
    const content = pieces.map((piece) => marksAsSvg(piece, theme) + labelsAsSvg(piece, theme)).join('');
    return tag(
      'g',
      { transform: `scale(${snapshot.scale / UNIT})`, 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
      cardTag({ x: 0, y: 0, ...room }, theme) + tag('g', { transform }, content),
    );
  }
  return {
    frame: (scene) => ({ x: 0, y: 0, width: roomOf(scene).width / UNIT, height: roomOf(scene).height / UNIT }),
    scale: () => UNIT,
    painter: (_, theme) => ({ paint: (snapshot) => paint(snapshot, theme) }),
    thumbnail: (scene, side, theme) => paintOnCanvas(emblem(scene), side, theme),
  };
}
