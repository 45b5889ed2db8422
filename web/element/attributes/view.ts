// The attributes that say how a scene is shown, rather than what it is.
import type { ElementState } from '../../board/context';
import { setter } from '../../board/fields';
import { OVERLAYS } from '../../board/overlay';
import type { SpaceKind } from '../../board/space-kind';
import { CODE_LANGUAGES, CONTROLS, LABEL_MODES } from '../../board/view';
import { DEFAULT_VIEW, LAST_STEP, type ViewSettings } from '../../board/view-settings';
import { checkNumber, checkOneOf } from '../../engine/api/arguments';
import { readCodeLines } from '../../listings/code-lines';
import { GRAINS } from '../../playback/moment';
import { toBoolean, toNumber } from '../../scene/attributes';
import { differences } from '../../scene/scene';
import type { Attributes } from '../../scene/space-model';
import { PREDICTIONS } from '../../session/prediction';
import { PANELS, type PanelName } from '../layout';
import { readHighlight, readMarks } from './pointing-out';

const THEMES = ['auto', 'light', 'dark'] as const;

/** Each checks its text, and throws, before it changes anything. They are applied in this order. */
export const VIEW_ATTRIBUTES: Record<string, (text: string | null, state: ElementState) => unknown> = {
  theme(text, { view }) {
    checkOneOf('theme', text ?? 'auto', THEMES);
    view.colourChanges.value++;
  },
  panels: (text) => readPanels(text),
  controls: (text, { view }) => setter(view.controls)(checkOneOf('controls', text ?? 'full', CONTROLS)),
  code: (text, { view }) => setter(view.code)(checkOneOf('code', text ?? 'pseudocode', CODE_LANGUAGES)),
  'code-lines': (text, { view }) => setter(view.codeLines)(readCodeLines(text ?? '')),
  marks: (text, { view, session }) => session.hasEngine && setter(view.marks)(readMarks(text ?? '', session.scene)),
  highlight: (text, { view, session }) =>
    session.hasEngine && setter(view.highlight)(readHighlight(text ?? '', session.scene)),
  readonly: (text, { view }) => setter(view.isReadonly)(toBoolean(text)),
  standalone: (text, { view }) => setter(view.isStandalone)(toBoolean(text)),
  plain: (text, { view }) => setter(view.isPlain)(toBoolean(text)),
  tens: (text, { view }) => setter(view.tens)(toBoolean(text)),
  labels: (text, { view }) => setter(view.labels)(checkOneOf('labels', text ?? 'auto', LABEL_MODES)),
  overlay: (text, { view }) => setter(view.overlay)(checkOneOf('overlay', text ?? 'none', OVERLAYS)),
  walker(text, { view, session }) {
    view.hasWalker.value = toBoolean(text);
    session.dismissActors();
  },
  speed: (text, { session }) => setter(session.playback.speed)(checkNumber('speed', toNumber(text ?? '1'), 0.1, 100)),
  loop: (text, { session }) => setter(session.playback.loops)(toBoolean(text)),
  grain: (text, { session }) => session.playback.setGrain(checkOneOf('grain', text ?? 'expansion', GRAINS)),
  step: (text, { session }) =>
    session.playback.seek(text === 'end' ? Infinity : checkNumber('step', toNumber(text ?? '0'), 0, LAST_STEP)),
  predict: (text, { session }) =>
    session.prediction.begin(checkOneOf('predict', text === '' ? 'cell' : (text ?? 'off'), PREDICTIONS)),
};

/**
 * The attributes that make a widget look as the page does with these settings, but for those that are `chosen`.
 * Explain becomes its first tab's panels.
 */
export function viewAttributes(view: Partial<ViewSettings>, chosen: Attributes = {}): Attributes {
  const { step, tree, explain, ...named } = differences({ ...DEFAULT_VIEW, ...view }, DEFAULT_VIEW);
  const panels = [...(explain ? ['pseudocode', 'open-list'] : []), ...(tree ? ['tree'] : [])];
  const all = { step: step === LAST_STEP ? 'end' : step, ...named, panels: panels.join(' ') || undefined, ...chosen };
  // Without `panels`, a language would bring the code panel with it.
  return { ...all, code: all.panels === undefined ? undefined : all.code };
}

/** Naming a language asks for the code panel, unless the author lists the panels. */
export const panelsText = (element: Element): string | null =>
  element.getAttribute('panels') ?? (element.hasAttribute('code') ? 'pseudocode' : null);

export function readPanels(text: string | null, kind?: SpaceKind): readonly PanelName[] {
  if (text === null) return [];
  const names = text.match(/[^\s,]+/g) ?? ['all'];
  // A large tree is shown only if it is named, and the summary repeats the sentence.
  const all = PANELS.filter((name) => name !== 'summary' && (kind?.hasFewRoutes || name !== 'tree'));
  const isUseless = (name: PanelName): unknown =>
    name === 'tree' ? kind?.isTree : name === 'heuristic' && kind?.overlays.length === 0;
  return names
    .flatMap((name) => (name === 'all' ? all : checkOneOf('panels', name, PANELS)))
    .filter((name) => !isUseless(name));
}
