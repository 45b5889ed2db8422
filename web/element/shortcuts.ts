import type { Lab } from '../board/context';
import { ARROWS, letterOf } from '../board/keyboard';
import { togglePlaying } from '../panels/timeline';

const PAN_SHARE = 0.2;

export const isInTextField = (event: Event): boolean =>
  (event.composedPath()[0] as Element).matches?.('textarea, input:not([type=range], [type=file], [type=checkbox])');

/** The keys that work anywhere in the element. Returns whether the key was one of them. */
export function handleShortcut(lab: Lab, event: KeyboardEvent): boolean {
  const { view, session } = lab;
  const { playback, workspace } = session;
  const { viewport } = view;
  const target = event.composedPath()[0] as Element;
  const { key } = event;
  if (event.defaultPrevented || event.altKey) return false;

  // A presentation clicker sends these two, wherever the focus was left.
  if ((key === 'PageDown' || key === 'PageUp') && !event.ctrlKey) {
    playback.seek(playback.step + (key === 'PageDown' ? 1 : -1));
    return true;
  }
  if (isInTextField(event)) return false;
  if (event.ctrlKey || event.metaKey) {
    const letter = letterOf(event);
    if (view.isReadonly || (letter !== 'Z' && letter !== 'Y')) return false;
    workspace.change((history) => (letter === 'Y' || event.shiftKey ? history.redo() : history.undo()));
    return true;
  }
  if (target.matches('select') || (key === ' ' && target.matches('button, summary, a, [type=checkbox]'))) return false;

  const arrow = ARROWS[key];
  if (arrow && event.shiftKey)
    viewport.pan(arrow.x * viewport.frame.width * PAN_SHARE, arrow.y * viewport.frame.height * PAN_SHARE);
  else if (arrow?.x) playback.seek(playback.step + arrow.x);
  else if (key === 'Home') playback.seek(0);
  else if (key === 'End') playback.seek(Infinity);
  else if (key === ' ') togglePlaying(lab);
  else if (key === '+' || key === '=' || key === '-') {
    viewport.zoom(key === '-' ? 0.5 : 2);
    if (view.cursor && target.matches('[role=grid]')) viewport.reveal(view.cursor);
  } else if (key === '0') viewport.fit();
  else return false;
  return true;
}
