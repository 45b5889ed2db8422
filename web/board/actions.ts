// What a click or a key does to a cell, whichever it came from.
import type { Point, Tile } from '../engine';
import { moveMarker, paint } from '../scene/edits';
import { isInside, markerAt, tileAt } from '../scene/scene';
import type { Lab } from './context';

export const canDraw = ({ view, session }: Lab): boolean =>
  !view.isReadonly && view.brush !== 'look' && session.prediction.mode === 'off';

/** A stroke that begins on the brush's own tile rubs it out. */
export function strokeTile({ view, session }: Lab, first: Point): Tile {
  return view.brush === 'look' || tileAt(session.workspace.scene, first) === view.brush ? 'floor' : view.brush;
}

/** A click, a tap or Enter. */
export function activate(lab: Lab, cell: Point): void {
  const { view, session } = lab;
  const { workspace, prediction } = session;
  const { scene } = workspace;
  if (!isInside(scene, cell)) return;
  if (prediction.mode === 'cell') prediction.pick(cell);
  if (!canDraw(lab)) return;
  if (view.carried) {
    workspace.edit(moveMarker(scene, view.carried, cell));
    view.carried = undefined;
    return;
  }
  view.carried = markerAt(scene, cell);
  if (!view.carried) workspace.edit(paint(scene, [cell], strokeTile(lab, cell)));
}

export function sendWalker({ view, session }: Lab, cell: Point): void {
  if (view.hasWalker && isInside(session.workspace.scene, cell)) session.walker.send(cell);
}
