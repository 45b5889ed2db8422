// Clicking an answer out on a board, or keying it in there.

import type { Lane } from '../../board/context';
import type { Point } from '../../engine';
import { nodeCursorOf } from '../../spaces/graph/input/keyboard';
import { graphSurface } from '../../spaces/graph/input/pointer';
import { gridSurface } from '../../spaces/grid/input/actions';
import { cursorOf } from '../../spaces/grid/input/keyboard';
import type { Checking } from './checking';

/** A pointer that moves more pixels than this is panning. */
const SLOP = 6;

/** The one pointer that is down. A second makes it a pinch. */
let pressed: PointerEvent | undefined;

function lifted(lane: Lane, checking: Checking, event: PointerEvent): void {
  const frame = (event.target as Element).closest('.frame');
  const press = pressed;
  pressed = undefined;
  if (!frame || press?.pointerId !== event.pointerId) return;
  if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP) return;
  const { left, top } = frame.getBoundingClientRect();
  const surface = lane.scene.graph ? graphSurface(lane as Lane<string>) : gridSurface(lane as Lane<Point>);
  const place = surface.placeAt({ x: press.clientX - left, y: press.clientY - top });
  if (place !== undefined) checking.click(place);
}

function keyed(lane: Lane, checking: Checking, event: KeyboardEvent): void {
  if (!(event.target as Element).matches('.frame :is([role=grid], [role=listbox])')) return;
  if (event.key === 'Backspace') checking.takeBack();
  else if (event.key !== 'Enter' && event.key !== ' ') return;
  else checking.click(lane.scene.graph ? nodeCursorOf(lane as Lane<string>) : cursorOf(lane as Lane<Point>));
  event.preventDefault();
}

/** A listener for what holds the boards. Two boards show the same part of one map, so either will do. */
export const clicksOn =
  ([lane]: readonly [Lane, ...Lane[]], checking: Checking) =>
  (event: PointerEvent | KeyboardEvent): void => {
    if (!checking.isClicking) return;
    if (event instanceof KeyboardEvent) keyed(lane, checking, event);
    else if (event.type === 'pointerup') lifted(lane, checking, event);
    else pressed = event.isPrimary && event.button === 0 ? event : undefined;
  };
