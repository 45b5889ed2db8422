// A graph's text, which redraws the picture as it is typed.
import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { describeFailure, type InputError, isInputError, outcomeOf } from '../../formats/file-error';
import { mapOfGraph, readOwnText } from '../../import/text/open-graph';
import type { Session } from '../../playback/session';
import type { GraphScene } from '../../scene/scene';
import type { GraphData } from '../../spaces/graph/data';
import { textOfGraph } from '../../spaces/graph/text';
import { language, words } from '../shell/preferences';

/** Half a name is not worth laying out. */
const PAUSE_MS = 350;

/** What has been typed, with its comments and its mistakes. It lasts until the graph is changed some other way. */
interface Draft {
  readonly text: string;
  /** The scene that the text stands for, or last did. */
  readonly scene: GraphScene;
  /** The graph before the typing began. It has the positions, and names the edits so that they are undone as one. */
  readonly base: GraphData;
  readonly error?: InputError;
}

const draft = signal<Draft | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

function draftOf({ graph, start, goal }: GraphScene): Draft | undefined {
  const { scene } = draft.value ?? {};
  return scene?.graph === graph && scene.start === start && scene.goal === goal ? draft.value : undefined;
}

function apply(session: Session): void {
  clearTimeout(timer);
  const { scene } = session;
  const typed = scene.graph && draftOf(scene);
  if (!typed) return;
  const { text, base } = typed;
  const map = outcomeOf(() => mapOfGraph(readOwnText(text), true));
  if (isInputError(map)) {
    draft.value = { ...typed, error: map };
    return;
  }
  const known = new Map(base.nodes.map(({ name, at }) => [name, at]));
  const nodes = map.graph.nodes.map((node) => {
    const at = node.at ?? known.get(node.name);
    return at ? { ...node, at } : node;
  });
  const next = { ...scene, ...map, graph: { ...map.graph, nodes } };
  const isChanged = textOfGraph(next, true) !== textOfGraph(scene, true);
  draft.value = { text, base, scene: isChanged ? next : scene };
  if (isChanged) session.history.edit(next, base);
}

export function graphTextPane(session: Session, scene: GraphScene): TemplateResult {
  const { t } = words.value;
  const typed = draftOf(scene);
  const input = ({ target }: Event): void => {
    draft.value = { base: scene.graph, ...typed, scene, text: (target as HTMLTextAreaElement).value };
    clearTimeout(timer);
    timer = setTimeout(() => apply(session), PAUSE_MS);
  };
  return html`<div class="pane" data-panel="text">
    <textarea aria-label=${t.beside.text} aria-invalid=${typed?.error !== undefined} spellcheck="false" autocapitalize="off"
      .value=${guard([scene, typed], () => live(typed?.text ?? textOfGraph(scene, false)))} @input=${input} @change=${() => apply(session)}></textarea>
    <p class=${typed?.error ? 'warning' : 'note'} role="status">${typed?.error ? describeFailure(language.value, typed.error) : t.beside.help}</p>
  </div>`;
}
