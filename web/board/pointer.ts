import type { Point, Tile } from '../engine';
import { lineBetween, moveMarker, paint } from '../scene/edits';
import { isInside, isSame, type Marker, markerAt } from '../scene/scene';
import { activate, canDraw, sendWalker, strokeTile } from './actions';
import type { Lab } from './context';
import { clamp } from './viewport';

const LONG_PRESS_MS = 500;
/** A finger that moves less than this many pixels is still tapping. */
const SLOP = 6;
/** On a map whose cells are larger than this there is nothing to zoom for, so the wheel scrolls the page. */
const ZOOMS_BELOW = 24;

/** One pointer, from down to up. It is a tap until it has moved. */
interface Gesture {
  readonly origin: Point;
  cell: Point;
  isDrag: boolean;
  readonly action: { paints: Tile } | { moves: Marker } | 'pans';
  readonly isPrimaryButton: boolean;
  readonly timer: ReturnType<typeof setTimeout> | undefined;
}

function pixelOf(event: MouseEvent): Point {
  const frame = event.currentTarget as HTMLElement;
  const { left, top, width } = frame.getBoundingClientRect();
  // Slide decks scale their content with a transform.
  const scale = frame.offsetWidth && Math.abs(width - frame.offsetWidth) > 1 ? frame.offsetWidth / width : 1;
  return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Mouse, touch and pen on the boards: painting, dragging markers, panning and zooming. */
export class PointerInput {
  readonly #pointers = new Map<number, Point>();
  #gesture: Gesture | undefined;

  down(lab: Lab, event: PointerEvent): void {
    const target = event.target as Element;
    if (event.button === 2 || target.closest('button')) return;
    const { view, session } = lab;
    const pixel = pixelOf(event);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, pixel);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    if (this.#pointers.size > 1) {
      this.#abandon(lab);
      return;
    }

    const cell = view.viewport.cellAt(pixel);
    // On a large map a marker is drawn bigger than its cell.
    const marker =
      (target.closest<HTMLElement>('[data-marker]')?.dataset.marker as Marker | undefined) ??
      markerAt(session.workspace.scene, cell);
    const isPrimaryButton = event.button !== 1 && !event.shiftKey;
    const isEraser = event.button === 5;
    const edit = marker ? { moves: marker } : { paints: isEraser ? 'floor' : strokeTile(lab, cell) };
    const longPress = (): void => {
      this.#abandon(lab);
      sendWalker(lab, cell);
      lab.update();
    };
    const timer = view.hasWalker && event.pointerType !== 'mouse' ? setTimeout(longPress, LONG_PRESS_MS) : undefined;
    const action = isPrimaryButton && canDraw(lab) ? edit : 'pans';
    this.#gesture = { origin: pixel, cell, isDrag: false, action, isPrimaryButton, timer };
  }

  move(lab: Lab, event: PointerEvent): void {
    const { view, session } = lab;
    const { viewport } = view;
    const { workspace } = session;
    const pixel = pixelOf(event);
    const cell = viewport.cellAt(pixel);
    const last = this.#pointers.get(event.pointerId);
    if (!last) {
      const pointed = isInside(workspace.scene, cell) ? cell : undefined;
      if (!isSame(pointed, view.pointed)) lab.update();
      view.pointed = pointed;
      return;
    }
    this.#pointers.set(event.pointerId, pixel);
    lab.update();

    const other = [...this.#pointers.values()].find((point) => point !== pixel);
    if (other) {
      viewport.pan((last.x - pixel.x) / 2, (last.y - pixel.y) / 2);
      const middle = { x: (pixel.x + other.x) / 2, y: (pixel.y + other.y) / 2 };
      viewport.zoom(distance(pixel, other) / distance(last, other) || 1, middle);
      return;
    }

    const gesture = this.#gesture;
    if (!gesture) return;
    const { action } = gesture;
    const hasLeft = distance(pixel, gesture.origin) > SLOP && (action === 'pans' || !isSame(cell, gesture.cell));
    if (!gesture.isDrag && !hasLeft) return;
    gesture.isDrag = true;
    clearTimeout(gesture.timer);
    view.pointed = view.carried = undefined;
    if (action === 'pans') viewport.pan(last.x - pixel.x, last.y - pixel.y);
    else if ('moves' in action) workspace.edit(moveMarker(workspace.scene, action.moves, cell), gesture);
    else workspace.edit(paint(workspace.scene, lineBetween(gesture.cell, cell), action.paints), gesture);
    gesture.cell = cell;
  }

  up(lab: Lab, event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    const gesture = this.#end();
    if (!gesture || gesture.isDrag || !gesture.isPrimaryButton) return;
    const { action, cell } = gesture;
    const { scene } = lab.session.workspace;
    if (event.pointerType !== 'mouse') lab.view.pointed = action === 'pans' && isInside(scene, cell) ? cell : undefined;
    activate(lab, action !== 'pans' && 'moves' in action ? scene[action.moves] : cell);
  }

  /** The browser took the touch for scrolling, so it was never meant to draw. */
  cancel(lab: Lab, event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    this.#abandon(lab);
  }

  leave(lab: Lab, event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    lab.view.pointed = undefined;
    lab.update();
  }

  menu(lab: Lab, event: MouseEvent): void {
    if (!lab.view.hasWalker) return;
    event.preventDefault();
    this.#abandon(lab);
    sendWalker(lab, lab.view.viewport.cellAt(pixelOf(event)));
  }

  wheel({ view, update }: Lab, event: WheelEvent): void {
    const { viewport } = view;
    // A pinch on a trackpad arrives as a wheel with Control held.
    if (!event.ctrlKey && !(view.isStandalone && (viewport.isZoomed || viewport.fitScale < ZOOMS_BELOW))) return;
    event.preventDefault();
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) viewport.pan(event.deltaX, event.deltaY);
    else viewport.zoom(2 ** (-clamp(event.deltaY, -150, 150) / 200), pixelOf(event));
    update();
  }

  #end(): Gesture | undefined {
    const gesture = this.#gesture;
    clearTimeout(gesture?.timer);
    this.#gesture = undefined;
    return gesture;
  }

  #abandon({ session }: Lab): void {
    const gesture = this.#end();
    if (gesture) session.workspace.change((history) => history.abandon(gesture));
  }
}
