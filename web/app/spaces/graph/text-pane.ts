// A graph's text, which redraws the picture as it is typed.

import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { type InputError, isInputError, outcomeOf } from '../../../formats/file-error';
import { mapOfOwnText } from '../../../import/graphs/own-text';
import type { Session } from '../../../session/session';
import { withPositionsOf } from '../../../spaces/graph/edits';
import { withFittingH } from '../../../spaces/graph/heuristic';
import { type GraphData, type GraphScene, isGraph } from '../../../spaces/graph/scene';
import { textOfGraph } from '../../../spaces/graph/text';
import { failureText } from '../../shell/language';
import { t } from './messages';

/** Half a name is not worth laying out. */
const PAUSE_MS = 350;

/** What has been typed, with its comments and its mistakes. It lasts until the graph is changed some other way. */
interface TypedText {
  readonly text: string;
  /** The scene that the text stands for, or last did. */
  readonly scene: GraphScene;
  /** The graph before the typing began. It has the positions, and names the edits so that they are undone as one. */
  readonly base: GraphData;
  readonly error?: InputError;
}

const typedText = signal<TypedText | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

function typedTextOf({ graph, start, goal }: GraphScene): TypedText | undefined {
  const { scene } = typedText.value ?? {};
  return scene?.graph === graph && scene.start === start && scene.goal === goal ? typedText.value : undefined;
}

function apply(session: Session): void {
  clearTimeout(timer);
  const { scene } = session;
  const typed = isGraph(scene) && typedTextOf(scene);
  if (!typed) return;
  const { text, base } = typed;
  const map = outcomeOf(() => mapOfOwnText(text));
  if (isInputError(map)) {
    typedText.value = { ...typed, error: map };
    return;
  }
  const next = withFittingH(scene, { ...scene, ...map, graph: withPositionsOf(map.graph, base) });
  const isChanged = textOfGraph(next, true) !== textOfGraph(scene, true);
  typedText.value = { text, base, scene: isChanged ? next : scene };
  if (isChanged) session.history.edit(next, base);
}

export function graphTextPane(session: Session, scene: GraphScene): TemplateResult {
  const typed = typedTextOf(scene);
  const input = ({ target }: Event): void => {
    typedText.value = { base: scene.graph, ...typed, scene, text: (target as HTMLTextAreaElement).value };
    clearTimeout(timer);
    timer = setTimeout(() => apply(session), PAUSE_MS);
  };
  return html`<div class="pane" data-panel="text">
    <textarea aria-label=${t.sidePane.text} aria-invalid=${typed?.error !== undefined} spellcheck="false" autocapitalize="off"
      .value=${guard([scene, typed], () => live(typed?.text ?? textOfGraph(scene, false)))} @input=${input} @change=${() => apply(session)}></textarea>
    <p class=${typed?.error ? 'warning' : 'note'} role="status">${typed?.error ? failureText(typed.error) : t.sidePane.help}</p>
  </div>`;
}
