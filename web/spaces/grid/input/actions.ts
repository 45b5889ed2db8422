// What a click or a key does to a cell, whichever it came from.

import { signal } from '@preact/signals-core';
import { type ElementState, isLocked, pickerOf } from '../../../board/context';
import type { Stroke, Surface } from '../../../board/pointer';
import type { View } from '../../../board/view';
import type { Point, Tile } from '../../../engine';
import { memo } from '../../../scene/memo';
import type { Session } from '../../../session/session';
import { lineBetween, moveMarker, type PlacedMarker, paint, toggleGoalAt } from '../edits';
import { inLayer } from '../layers/states';
import { landmarksOf, markerOn } from '../markers';
import { type GridScene, isGrid, isInside, tileAt } from '../scene';
import type { GridBoard } from '../snapshot';
import { canWalk, walkerOf } from '../walker';

/** `look` draws nothing: it pans and inspects. `walk` sends the walker. `goal` adds and removes goals. */
export type Brush = Tile | 'goal' | 'look' | 'walk';

export const brushOf = memo((_: View) => signal<Brush>('wall'));

/** The page's way to paint art, which takes the place of the brush. */
export const artToolOf = memo((_: View) =>
  signal<((scene: GridScene, cells: Point[]) => GridScene) | undefined>(undefined),
);

/** What the brush lays, if it may draw at all. */
export function brushTile(state: ElementState): Tile | 'goal' | undefined {
  const brush = brushOf(state.view).value;
  return isLocked(state) || brush === 'look' || brush === 'walk' ? undefined : brush;
}

/** A stroke that begins on the brush's own tile rubs it out. */
const strokeTile = (scene: GridScene, brush: Tile, first: Point): Tile =>
  tileAt(scene, first) === brush ? 'floor' : brush;

const lay = ({ view }: ElementState, scene: GridScene, cells: Point[], tile: Tile): GridScene =>
  artToolOf(view).value?.(scene, cells) ?? paint(scene, cells, tile);

export function sendWalker({ view, session, scene }: GridBoard, cell: Point): void {
  if (view.hasWalker.value && isInside(scene, cell)) walkerOf(session).send(cell);
}

/** A click, a tap or Enter. */
export function activate(board: GridBoard, cell: Point): void {
  const { view, session, scene } = board;
  const [{ history }, pick] = [session, pickerOf(board)];
  const [brush, carried] = [brushTile(board), markerOn(board, view.carried.value)];
  if (!isInside(scene, cell)) return;
  if (pick) pick(board.index === 0 && typeof board.shown === 'number' ? inLayer(cell, board.shown) : cell);
  else if (brushOf(view).value === 'walk') sendWalker(board, cell);
  if (brush === undefined) return;
  const marker = markerOn(board, cell);
  view.carried.value = carried || brush === 'goal' ? undefined : marker?.cell;
  if (carried) history.edit(moveMarker(scene, carried, cell, landmarksOf(board.moment.run)));
  else if (brush === 'goal') history.edit(toggleGoalAt(scene, cell));
  else if (!marker) history.edit(lay(board, scene, [cell], strokeTile(scene, brush, cell)));
}

function carrying(board: GridBoard, marker: PlacedMarker): Stroke {
  const { session } = board;
  let [held, landmarks] = [marker, landmarksOf(board.moment.run)];
  const stroke: Stroke = {
    tap: () => activate(board, marker.cell),
    drag(to) {
      const [now, cell] = [session.scene, board.viewport.cellAt(to)];
      const next = isGrid(now) && moveMarker(now, held, cell, landmarks);
      if (!next || next === now) return;
      [held, landmarks] = [{ ...marker, cell }, next.landmarks ?? []];
      session.history.edit(next, stroke);
    },
  };
  return stroke;
}

export function gridSurface(board: GridBoard): Surface {
  const { view, session, scene } = board;
  const cellAt = (pixel: Point): Point => board.viewport.cellAt(pixel);

  function strokeAt(pixel: Point, target: Element, mayDraw: boolean, isEraser: boolean): Stroke {
    const first = cellAt(pixel);
    const brush = mayDraw ? brushTile(board) : undefined;
    // On a large map a marker is drawn bigger than its cell.
    const marker =
      board.markers[Number(target.closest<HTMLElement>('[data-marker]')?.dataset.index)] ?? markerOn(board, first);
    if (brush !== undefined && marker) return carrying(board, marker);
    if (brush === undefined || brush === 'goal') return { tap: () => activate(board, first) };
    const tile = isEraser ? 'floor' : strokeTile(scene, brush, first);
    let last = first;
    const stroke: Stroke = {
      tap: () => activate(board, first),
      drag(to) {
        const cell = cellAt(to);
        editGrid(session, (now) => lay(board, now, lineBetween(last, cell), tile), stroke);
        last = cell;
      },
    };
    return stroke;
  }

  return {
    draws: brushTile(board) !== undefined,
    placeAt: (pixel) => (isInside(scene, cellAt(pixel)) ? cellAt(pixel) : undefined),
    strokeAt,
    send: view.hasWalker.value && canWalk(scene) ? (pixel) => sendWalker(board, cellAt(pixel)) : undefined,
  };
}

/** Makes an edit to whichever grid is on the board by then. A gesture's edits are undone as one. */
export function editGrid({ scene, history }: Session, edit: (scene: GridScene) => GridScene, gesture?: object): void {
  if (isGrid(scene)) history.edit(edit(scene), gesture);
}
