import type { Lane, State } from '../../../board/context';
import { clamp } from '../../../board/viewport';
import type { Point } from '../../../engine';
import { isInside, sizeOf } from '../../../scene/scene';
import { movePin } from '../edits';
import { activate, sendWalker } from './actions';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** In capitals. Under a Korean input method the key is a jamo, but its place on the keyboard is the same. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toUpperCase();

/** The keyboard's cell. It begins on the start, and returns there if the map shrinks from under it. */
export function cursorOf({ view, scene }: Lane<Point>): Point {
  const cursor = view.cursor.value;
  return typeof cursor === 'object' && isInside(scene, cursor) ? cursor : scene.start;
}

export function moveCursor({ view }: State, cell: Point): void {
  view.cursor.value = view.pointed.value = cell;
  view.viewport.reveal(cell);
}

/** The ARIA grid pattern's keys, and those that edit. Returns whether the key was one of them. */
export function handleBoardKey(lane: Lane<Point>, event: KeyboardEvent): boolean {
  const { scene } = lane;
  const { history } = lane.session;
  const { width, height } = sizeOf(scene);
  const cursor = cursorOf(lane);
  const arrow = ARROWS[event.key];
  const isCommand = event.ctrlKey || event.metaKey;
  const letter = letterOf(event);
  if (event.altKey || (arrow && event.shiftKey)) return false;

  if (arrow) {
    const moved = (at: number, step: number, side: number): number =>
      clamp(at + step * (isCommand ? 10 : 1), 0, side - 1);
    moveCursor(lane, { x: moved(cursor.x, arrow.x, width), y: moved(cursor.y, arrow.y, height) });
  } else if (event.key === 'Home') moveCursor(lane, { x: 0, y: isCommand ? 0 : cursor.y });
  else if (event.key === 'End') moveCursor(lane, { x: width - 1, y: isCommand ? height - 1 : cursor.y });
  else if (isCommand) return false;
  else if (event.key === 'Enter' || event.key === ' ') activate(lane, cursor);
  else if (letter === 'W') sendWalker(lane, cursor);
  else if ((letter === 'S' || letter === 'G') && !lane.view.isReadonly.value) {
    const kind = letter === 'S' ? 'start' : 'goal';
    history.edit(movePin(scene, { kind, cell: scene[kind] }, cursor));
  } else return false;
  return true;
}
