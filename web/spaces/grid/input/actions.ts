// What a click or a key does to a cell, whichever it came from.

import type { Lane, State } from '../../../board/context';
import type { Stroke, Surface } from '../../../board/pointer';
import type { Point, Tile } from '../../../engine';
import { type GridScene, isInside, tileAt } from '../../../scene/scene';
import { landmarksOf, pinAt } from '../drawing/pins';
import { lineBetween, movePin, type Pin, paint, toggleGoalAt } from '../edits';

/** What the brush lays, if it may draw at all. */
export function brushTile({ view, session }: State): Tile | 'goal' | undefined {
  const brush = view.brush.value;
  return view.isReadonly.value || brush === 'look' || brush === 'walk' || session.prediction.mode !== 'off'
    ? undefined
    : brush;
}

/** A stroke that begins on the brush's own tile rubs it out. */
const strokeTile = (scene: GridScene, brush: Tile, first: Point): Tile =>
  tileAt(scene, first) === brush ? 'floor' : brush;

const lay = ({ view }: State, scene: GridScene, cells: Point[], tile: Tile): GridScene =>
  view.tool.value?.(scene, cells) ?? paint(scene, cells, tile);

export function sendWalker({ view, session, scene }: Lane<Point>, cell: Point): void {
  if (view.hasWalker.value && isInside(scene, cell)) session.walker.send(cell);
}

/** A click, a tap or Enter. */
export function activate(lane: Lane<Point>, cell: Point): void {
  const { view, session, scene } = lane;
  const { history, prediction } = session;
  const [brush, carried] = [brushTile(lane), view.carried.value];
  if (!isInside(scene, cell)) return;
  if (prediction.mode === 'cell') prediction.pick(cell);
  else if (view.brush.value === 'walk') sendWalker(lane, cell);
  if (!brush) return;
  const pin = pinAt(lane, cell);
  view.carried.value = carried || brush === 'goal' ? undefined : pin;
  if (carried) history.edit(movePin(scene, carried, cell, landmarksOf(lane.moment.run)));
  else if (brush === 'goal') history.edit(toggleGoalAt(scene, cell));
  else if (!pin) history.edit(lay(lane, scene, [cell], strokeTile(scene, brush, cell)));
}

function carrying(lane: Lane<Point>, pin: Pin): Stroke {
  const { view, session } = lane;
  let [held, landmarks] = [pin, landmarksOf(lane.moment.run)];
  const stroke: Stroke = {
    tap: () => activate(lane, pin.cell),
    drag(to) {
      const [now, cell] = [session.scene, view.viewport.cellAt(to)];
      const next = now.rows && movePin(now, held, cell, landmarks);
      if (!next || next === now) return;
      [held, landmarks] = [{ ...pin, cell }, next.landmarks ?? []];
      session.history.edit(next, stroke);
    },
  };
  return stroke;
}

export function gridSurface(lane: Lane<Point>): Surface {
  const { view, session, scene } = lane;
  const cellAt = (pixel: Point): Point => view.viewport.cellAt(pixel);

  function strokeAt(pixel: Point, target: Element, mayDraw: boolean, isEraser: boolean): Stroke {
    const first = cellAt(pixel);
    const brush = mayDraw ? brushTile(lane) : undefined;
    // On a large map a pin is drawn bigger than its cell.
    const pin = lane.pins[Number(target.closest<HTMLElement>('[data-pin]')?.dataset.pin)] ?? pinAt(lane, first);
    if (brush && pin) return carrying(lane, pin);
    if (!brush || brush === 'goal') return { tap: () => activate(lane, first) };
    const tile = isEraser ? 'floor' : strokeTile(scene, brush, first);
    let last = first;
    const stroke: Stroke = {
      tap: () => activate(lane, first),
      drag(to) {
        const [now, cell] = [session.scene, cellAt(to)];
        if (now.graph) return;
        session.history.edit(lay(lane, now, lineBetween(last, cell), tile), stroke);
        last = cell;
      },
    };
    return stroke;
  }

  return {
    placeAt: (pixel) => (isInside(scene, cellAt(pixel)) ? cellAt(pixel) : undefined),
    strokeAt,
    send: view.hasWalker.value ? (pixel) => sendWalker(lane, cellAt(pixel)) : undefined,
  };
}
