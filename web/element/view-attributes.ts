// The attributes that say how a scene is shown, rather than what it is.
import { OVERLAYS, type View } from '../board/context';
import { checkNumber, checkOneOf } from '../engine/checks';
import { GRAINS } from '../model/moment';
import { PREDICTIONS } from '../model/prediction';
import type { Session } from '../model/session';
import { toBoolean, toNumber } from '../scene/attributes';
import { PANELS, type Panel } from './layout';

const THEMES = ['auto', 'light', 'dark'] as const;

/** Each checks its text, and throws, before it changes anything. They are applied in this order. */
export const VIEW_ATTRIBUTES: Record<string, (text: string | null, view: View, session: Session) => unknown> = {
  theme: (text) => checkOneOf('theme', text ?? 'auto', THEMES),
  panels: (text) => readPanels(text),
  readonly: (text, view) => Object.assign(view, { isReadonly: toBoolean(text) }),
  standalone: (text, view) => Object.assign(view, { isStandalone: toBoolean(text) }),
  tens: (text, view) => Object.assign(view, { tens: toBoolean(text) }),
  overlay: (text, view) => Object.assign(view, { overlay: checkOneOf('overlay', text ?? 'none', OVERLAYS) }),
  walker(text, view, { walker }) {
    view.hasWalker = toBoolean(text);
    walker.dismiss();
  },
  speed: (text, _, { playback }) =>
    Object.assign(playback, { speed: checkNumber('speed', toNumber(text ?? '1'), 0.1, 100) }),
  grain: (text, _, { playback }) =>
    Object.assign(playback, { grain: checkOneOf('grain', text ?? 'expansion', GRAINS) }),
  step: (text, _, { playback }) =>
    playback.seek(text === 'end' ? Infinity : checkNumber('step', toNumber(text ?? '0'), 0, 1e9)),
  predict: (text, _, { prediction }) =>
    prediction.begin(checkOneOf('predict', text === '' ? 'cell' : (text ?? 'off'), PREDICTIONS)),
};

export function readPanels(text: string | null): readonly Panel[] {
  if (text === null) return [];
  const names = text.match(/[^\s,]+/g) ?? ['all'];
  return names.flatMap((name) => (name === 'all' ? PANELS : checkOneOf('panels', name, PANELS)));
}
