// The small form beside a node or an edge, in which it is edited in place.
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { keyed } from 'lit-html/directives/keyed.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Board } from '../../../board/context';
import { select } from '../../../board/controls';
import { choiceField, textField, typedNumber } from '../../../board/fields';
import { layoutOf, UNIT } from '../area';
import { addEdge, changeEdge, changeNode, isNeeded, removeEdge, removeNode, toggleGoal } from '../edits';
import { graphText } from '../messages';
import type { GraphEdge, GraphNode, GraphScene } from '../scene';
import { activePen, editGraph, windowOf } from './pointer';

type Edit = (scene: GraphScene) => GraphScene;

/** From the middle of what is edited, in pixels at the natural size. */
const CLEARANCE = 30;

const edgeName = ({ from, to, directed }: GraphEdge): string => `${from} ${directed ? '→' : '—'} ${to}`;

function close({ view }: Board<GraphScene>, event: Event): void {
  const form = (event.target as Element).closest('.graph-form');
  // Someone who came by the keyboard goes on from their node.
  const next = view.cursor.value ? form?.parentElement?.querySelector('svg') : form?.closest<HTMLElement>('.lab');
  next?.focus({ preventScroll: true });
  if (!view.refused.value || event.type === 'click') view.selected.value = undefined;
}

function removeButton(board: Board<GraphScene>, edit: Edit, isDisabled = false): TemplateResult {
  const remove = (event: Event): void => {
    close(board, event);
    editGraph(board, edit);
  };
  return html`<button class="plain" part="button" ?disabled=${isDisabled} @click=${remove}>${graphText(board.m).remove}</button>`;
}

/** The way to a node's edges that needs no pointer, and the only way to draw a loop. */
function edgeList(board: Board<GraphScene>, name: string): TemplateResult {
  const { scene, view, m, index } = board;
  const { nodes, edges } = scene.graph;
  const own = [...edges.keys()].filter((i) => edges[i]?.from === name || edges[i]?.to === name);
  const choose = (choice: string | number): void => {
    if (typeof choice === 'string')
      editGraph(board, (now) => addEdge(now, name, choice, activePen(board, now) === 'arrow'));
    view.selected.value = { board: index, item: typeof choice === 'string' ? edges.length : choice };
  };
  const nameOf = (choice: string | number): string => {
    if (typeof choice === 'string') return graphText(m).newEdge(choice);
    const edge = edges[choice];
    return edge ? `${edgeName(edge)} (${edge.cost})` : `${graphText(m).edges}…`;
  };
  const choices = [-1, ...own, ...nodes.map((node) => node.name)];
  return select<string | number>(graphText(m).edges, -1, choices, nameOf, choose);
}

function nodeFields(board: Board<GraphScene>, { name, h }: GraphNode): TemplateResult {
  const { scene, view, m } = board;
  const say = graphText(m);
  const rename = (text: string): void => {
    editGraph(board, (now) => changeNode(now, name, { name: text.trim() }));
    // The same object, so that the form stays as it is.
    if (view.selected.value) view.selected.value.item = text.trim();
  };
  const setEstimate = (text: string): void =>
    editGraph(board, (now) => changeNode(now, name, { h: text.trim() ? typedNumber(text) : undefined }));
  const toggle = (label: string, isOn: boolean, edit: Edit): TemplateResult =>
    html`<button part="button" aria-pressed=${isOn} @click=${() => editGraph(board, edit)}>${label}</button>`;
  return html`${textField(board, say.name, name, rename, name)}${textField(board, 'h', `${h ?? ''}`, setEstimate)}
    <div class="row">
      ${toggle(say.start, scene.start === name, (now) => ({ ...now, start: name }))}
      ${toggle(say.goal, scene.goal.includes(name), (now) => toggleGoal(now, name))}
      ${removeButton(board, (now) => removeNode(now, name), isNeeded(scene, name))}
    </div>
    ${edgeList(board, name)}`;
}

function edgeFields(board: Board<GraphScene>, edge: GraphEdge, index: number): TemplateResult {
  const say = graphText(board.m);
  const change = (changes: object): void => editGraph(board, (now) => changeEdge(now, index, changes));
  const ways = [{ directed: false }, { directed: true }, { directed: true, from: edge.to, to: edge.from }];
  return html`${textField(board, say.cost, `${edge.cost}`, (text) => change({ cost: typedNumber(text) }))}
    ${choiceField(
      say.direction,
      edge.directed ? 1 : 0,
      [...ways.keys()],
      (way) => edgeName({ ...edge, ...ways[way] }),
      (way) => change({ ...ways[way] }),
    )}
    ${removeButton(board, (now) => removeEdge(now, index))}`;
}

const focusNumber = (form: Element | undefined): void =>
  queueMicrotask(() => {
    const input = form?.querySelector<HTMLInputElement>('[inputmode=decimal]');
    input?.focus({ preventScroll: true });
    input?.select();
  });

export function graphForm(board: Board<GraphScene>): unknown {
  const { view, scene, scale } = board;
  const selected = view.selected.value;
  if (selected?.board !== board.index || !activePen(board, scene)) return nothing;
  const { item } = selected;
  const { nodes, edges } = scene.graph;
  const index = typeof item === 'number' ? item : nodes.findIndex(({ name }) => name === item);
  const [node, edge] = typeof item === 'number' ? [undefined, edges[index]] : [nodes[index]];
  const at = edge ? layoutOf(scene).edges[index]?.label : layoutOf(scene).nodes[index]?.centre;
  if (!at) return nothing;

  const seen = windowOf(board);
  const pixels = (length: number): string => `${(length * scale) / UNIT}px`;
  const down = at.y - seen.y;
  const side =
    down < seen.height / 2 ? `top:${pixels(down + CLEARANCE)}` : `bottom:${pixels(seen.height - down + CLEARANCE)}`;
  const keydown = (event: KeyboardEvent): void => {
    const isInput = event.target instanceof HTMLInputElement;
    if (event.isComposing || (event.key !== 'Escape' && !(event.key === 'Enter' && isInput))) return;
    event.preventDefault();
    if (event.key === 'Escape') {
      if (isInput) event.target.value = event.target.defaultValue;
      view.refused.value = undefined;
    }
    close(board, event);
    if (view.refused.value && isInput) event.target.focus();
  };
  const focusout = ({ currentTarget }: Event): void => {
    setTimeout(() => {
      const isLeft = document.hasFocus() && !(currentTarget as Element).matches(':focus-within');
      if (isLeft && view.selected.value === selected) view.selected.value = view.refused.value = undefined;
    });
  };
  return keyed(
    selected,
    html`<div class="graph-form card" part="form" role="group" tabindex="-1" aria-label=${edge ? edgeName(edge) : item}
      .style=${`--x:${pixels(at.x - seen.x)};${side}`} @keydown=${keydown} @focusout=${focusout} ${guard([], () => ref(focusNumber))}>
      ${edge ? edgeFields(board, edge, index) : node && nodeFields(board, node)}
    </div>`,
  );
}
