// The keyboard on a board of any kind.

import { batch } from '@preact/signals-core';
import type { Point } from '../engine';
import type { Scene } from '../scene/scene';
import { type Board, placeOn } from './context';
import type { Viewport } from './viewport';

export const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const PAN_SHARE = 0.2;

/** Shift and an arrow pan, + and - zoom by `step`, and 0 fits. Returns whether the key was one of these. */
export function handleViewportKey(
  viewport: Viewport,
  { key, shiftKey }: Pick<KeyboardEvent, 'key' | 'shiftKey'>,
  step: number,
): boolean {
  const [arrow, { width, height }] = [ARROWS[key], viewport.frame];
  if (arrow && shiftKey) viewport.pan(arrow.x * width * PAN_SHARE, arrow.y * height * PAN_SHARE);
  else if (key === '+' || key === '=') viewport.zoom(step);
  else if (key === '-') viewport.zoom(1 / step);
  else if (key === '0') viewport.fit();
  else return false;
  return true;
}

/** In capitals. Under a Korean input method the key is a jamo, but its place on the keyboard is the same. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[a-z]$/i.test(key) ? key : code.replace('Key', '')).toUpperCase();

/** The keyboard's place. It begins on the start, and returns there if its place goes. */
export const cursorOf = <S extends Scene>(board: Board<S>): S['start'] =>
  placeOn(board, board.view.cursor.value) ?? board.scene.start;

/** A board's listener for keys, focus and blur. `handleKey` returns whether the key was one of its own. */
export function keyboardInput<L extends Board>(
  board: L,
  moveCursor: (board: L, place: L['scene']['start']) => void,
  handleKey: (board: L, event: KeyboardEvent) => boolean,
): (event: Event) => void {
  return (event) => {
    if (event.type === 'blur') board.view.pointed.value = undefined;
    else if (!(event instanceof KeyboardEvent)) moveCursor(board, cursorOf(board));
    // Shift and an arrow pan.
    else if (event.altKey || (event.shiftKey && ARROWS[event.key])) return;
    else if (batch(() => handleKey(board, event))) event.preventDefault();
  };
}
