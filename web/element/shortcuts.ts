import type { ElementState } from '../board/context';
import { ARROWS, handleViewportKey, letterOf } from '../board/keyboard';
import { middleCell } from '../board/viewport';
import { kindOf } from '../spaces';

export const isInTextField = (event: Event): boolean =>
  (event.composedPath()[0] as Element).matches?.('textarea, input:not([type=range], [type=file], [type=checkbox])');

/** The keys that work anywhere in the element. Returns whether the key was one of them. */
export function handleShortcut({ view, session }: ElementState, event: KeyboardEvent): boolean {
  const { playback, history } = session;
  const { viewport } = view;
  const target = event.composedPath()[0] as Element;
  const { key } = event;
  if (event.defaultPrevented || event.altKey) return false;

  if (key === 'Escape') {
    view.pointed.value = view.carried.value = undefined;
    view.isPresenting.value = false;
    session.dismissActors();
    // It may also close a dialog around the element.
    return false;
  }
  // A presentation clicker sends these two, wherever the focus was left.
  if ((key === 'PageDown' || key === 'PageUp') && !event.ctrlKey) {
    playback.seek(playback.step + (key === 'PageDown' ? 1 : -1));
    return true;
  }
  if (isInTextField(event)) return false;
  if (event.ctrlKey || event.metaKey) {
    const letter = letterOf(event);
    if (view.isReadonly.value || (letter !== 'Z' && letter !== 'Y')) return false;
    if (letter === 'Y' || event.shiftKey) history.redo();
    else history.undo();
    return true;
  }
  if (target.matches('select') || (key === ' ' && target.matches('button, summary, a, [type=checkbox]'))) return false;

  if (handleViewportKey(viewport, event, 2)) {
    const [{ scene }, cursor] = [session, view.cursor.value];
    const isOnBoard = cursor && target.matches('[role=grid]') && session.kind.has(scene, cursor);
    if (isOnBoard && !ARROWS[key])
      viewport.reveal([middleCell(kindOf(scene).boxOf(scene, cursor, viewport.room.value))]);
    return true;
  }
  const across = ARROWS[key]?.x;
  if (across) playback.seek(playback.step + across);
  else if (key === 'Home') session.clearSearch();
  else if (key === 'End') playback.seek(Infinity);
  else if (key === ' ') playback.toggle();
  else return false;
  return true;
}
