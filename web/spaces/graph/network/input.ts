// What a pointer and the keys do to a network.
import { signal } from '@preact/signals-core';
import { type Board, isLocked, perElement, pickerOf } from '../../../board/context';
import { ARROWS, letterOf } from '../../../board/keyboard';
import type { Stroke, Surface } from '../../../board/pointer';
import { clamp } from '../../../board/viewport';
import { cheapest, distance } from '../../../diagram/plane';
import type { Point } from '../../../engine';
import { markedAs } from '../../../scene/scene';
import { isOnRoad, type NetworkScene, type NetworkSource } from './roads';

// In pixels.
const REACH = { marker: 20, node: 12, pick: 30, line: 9 };
const KEY_STEP = 24;

/** The keyboard's place, which is anywhere on the map. It begins on the start. */
export const crosshairOf = perElement(() => signal<Point | undefined>(undefined));

/** What can be done at a point of the map, by a pointer or by the keys alike. */
function actionsOn<S extends NetworkScene>(source: NetworkSource<S>, board: Board<S>) {
  const { session, viewport } = board;
  const roads = source.roadsOf(board.scene);
  const { network } = roads;
  const nodeNear = (point: Point, pixels: number): string | undefined =>
    network.names[
      network.nearestNode(point, pixels / viewport.scale, (node) => roads.namesNodes || isOnRoad(roads, node)) ?? -1
    ];

  /** Marker 0 is the start, and the goals follow. */
  function move(marker: number, point: Point, gesture?: object): void {
    const [scene, name] = [session.scene as S, nodeNear(point, Infinity)];
    const isSameMap = session.kind === board.moment.run.kind && source.roadsOf(scene).network === network;
    if (name === undefined || !isSameMap || (marker === 0 ? name === scene.start : scene.goal.includes(name))) return;
    const moved = marker === 0 ? { ...scene, start: name } : source.withGoal(scene, scene.goal.with(marker - 1, name));
    session.history.edit(moved, gesture);
  }

  function press(point: Point): void {
    const pick = pickerOf(board);
    const name = pick && nodeNear(point, REACH.pick);
    if (name !== undefined) pick?.(name);
    if (pick || isLocked(board) || !source.toggle) return;
    const isUsed = (line: number): unknown => roads.directions[line] || roads.closed.has(line);
    const line = network.nearestLine(point, REACH.line / viewport.scale, isUsed);
    if (line !== undefined) session.history.edit(source.toggle(board.scene, line));
  }

  return { network, nodeNear, move, press };
}

export function networkSurface<S extends NetworkScene>(source: NetworkSource<S>, board: Board<S>): Surface {
  const { viewport, scene } = board;
  const { network, nodeNear, move, press } = actionsOn(source, board);
  const pointAt = ({ x, y }: Point): Point => ({
    x: viewport.box.x + x / viewport.scale,
    y: viewport.box.y + y / viewport.scale,
  });

  function strokeAt(pixel: Point, _: Element, mayDraw: boolean): Stroke {
    const point = pointAt(pixel);
    const gaps = [scene.start, ...markedAs(scene, 'goal')].map((name) => distance(network.pointOf(name), point));
    const marker = cheapest([...gaps.keys()], (index) => gaps[index] ?? 0);
    const isOnMarker = (gaps[marker] ?? 0) * viewport.scale < REACH.marker;
    if (!isOnMarker || !mayDraw || isLocked(board) || pickerOf(board)) return { tap: () => press(point) };
    const stroke: Stroke = { tap() {}, drag: (to) => move(marker, pointAt(to), stroke) };
    return stroke;
  }

  return { draws: !isLocked(board), placeAt: (pixel) => nodeNear(pointAt(pixel), REACH.node), strokeAt };
}

/** Returns whether the key was one of the network's. */
export function handleNetworkKey<S extends NetworkScene>(
  source: NetworkSource<S>,
  board: Board<S>,
  event: KeyboardEvent,
): boolean {
  const { viewport, view, scene } = board;
  const { network, nodeNear, move, press } = actionsOn(source, board);
  const crosshair = crosshairOf(board);
  const point = crosshair.value ?? network.pointOf(scene.start);
  const [arrow, letter] = [ARROWS[event.key], letterOf(event)];
  if (event.ctrlKey || event.metaKey) return false;

  if (arrow) {
    const [{ width, height }, step] = [network.extent, KEY_STEP / viewport.scale];
    const next = { x: clamp(point.x + arrow.x * step, 0, width), y: clamp(point.y + arrow.y * step, 0, height) };
    crosshair.value = next;
    view.pointed.value = nodeNear(next, REACH.pick);
    viewport.reveal([{ x: next.x - 0.5, y: next.y - 0.5 }], 2 * step);
  } else if (event.key === 'Enter') press(point);
  else if ((letter === 'S' || letter === 'G') && !isLocked(board)) move(letter === 'S' ? 0 : 1, point);
  else return false;
  return true;
}
