import { html, nothing, type TemplateResult } from 'lit-html';
import { field } from '../../board/fields';
import { type Engine, GENERATORS, type Generator } from '../../engine';
import { checkWhole, MAX_SIDE, type Size } from '../../engine/api/arguments';
import { toNumber } from '../../scene/attributes';
import type { Session } from '../../session/session';
import { kindOf } from '../../spaces';
import type { GraphMap } from '../../spaces/graph/scene';
import { resize } from '../../spaces/grid/edits';
import { editGrid } from '../../spaces/grid/input/actions';
import type { TileMap } from '../../spaces/grid/scene';
import type { PuzzleMap } from '../../spaces/states/puzzle/scene';
import type { Documents } from '../my-maps/documents';
import type { Opener } from '../open/drops-and-pastes';
import { attempt, type Dialog, showDialog } from '../shell/dialogs';
import { withText } from '../shell/fields';
import { t as shellWords } from '../shell/messages';
import { streetsDialog } from '../spaces/graph/streets';
import { newPuzzleDialog } from '../spaces/states/new-puzzle';
import { firstMap } from './first-map';
import { generateMap } from './generating';
import { t } from './messages';

/** What the size fields hold while a graph is on show. */
const USUAL_SIZE: Size = { width: 23, height: 10 };

const NEW_GRAPH: GraphMap = {
  graph: {
    nodes: [
      { name: 'S', at: { x: 0, y: 0 } },
      { name: 'G', at: { x: 420, y: 0 } },
    ],
    edges: [],
  },
  start: 'S',
  goal: ['G'],
};

function emptyMap({ width, height }: Size): TileMap {
  const margin = Math.floor(Math.max(width, height) / 8);
  const middle = { x: width >> 1, y: height >> 1 };
  const [start, goal] =
    width >= height
      ? [
          { ...middle, x: margin },
          { ...middle, x: width - 1 - margin },
        ]
      : [
          { ...middle, y: margin },
          { ...middle, y: height - 1 - margin },
        ];
  return { rows: Array<string>(height).fill('.'.repeat(width)), start, goal };
}

/** Fields for whole numbers, which are checked when they are read. */
function numberFields<Name extends 'width' | 'height' | 'seed'>(typed: Record<Name, string>) {
  return {
    input: (name: Name, hint?: string): TemplateResult =>
      field(
        t[name],
        html`<input inputmode="numeric" value=${typed[name]} placeholder=${hint ?? nothing}
          @input=${withText((text) => Object.assign(typed, { [name]: text }))}>`,
      ),
    whole: (name: Name, min: number, max: number): number => checkWhole(t[name], toNumber(typed[name]), min, max),
  };
}

/** Enter in either field presses the button. */
function sizeForm(session: Session, label: () => string, submit: (size: Size) => void) {
  const { width, height } = kindOf(session.scene).size?.(session.scene) ?? USUAL_SIZE;
  const { input, whole } = numberFields({ width: `${width}`, height: `${height}` });
  const size = (): Size => ({ width: whole('width', 1, MAX_SIDE), height: whole('height', 1, MAX_SIDE) });
  const submitted = (event: Event): void => {
    event.preventDefault();
    void attempt(() => submit(size()));
  };
  return {
    size,
    content: (): TemplateResult =>
      html`<form class="row sizes" @submit=${submitted}>${input('width')}${input('height')}<button class="primary">${label()}</button></form>`,
  };
}

export function resizeDialog(session: Session): Dialog {
  const form = sizeForm(
    session,
    () => shellWords.files.resize,
    (size) => {
      editGrid(session, (scene) => resize(scene, size));
      showDialog();
    },
  );
  return {
    name: 'new-map-resize',
    title: () => shellWords.files.resize,
    content: () => html`${form.content()}<p class="note">${t.keeps}</p>`,
  };
}

export function newMapDialog(engine: Engine, session: Session, documents: Documents, open: Opener): Dialog {
  const create = (name: string, map: TileMap | GraphMap | PuzzleMap): void =>
    documents.create({ name, scene: documents.choices.withSettings(map) });
  const form = sizeForm(
    session,
    () => t.empty,
    (size) => create(t.untitled, emptyMap(size)),
  );
  const typed = { seed: '' };
  const { input, whole } = numberFields(typed);

  function generate(generator: Generator): void {
    const seed = typed.seed.trim() ? whole('seed', 0, 2 ** 32 - 1) : undefined;
    generateMap(engine, documents, generator, form.size(), seed);
  }

  return {
    name: 'new-map',
    title: () => shellWords.files.new,
    content() {
      const button = (label: string, action: () => void): TemplateResult =>
        html`<button @click=${() => attempt(action)}>${label}</button>`;
      return html`${form.content()}
        <h3>${t.generate}</h3>
        <div class="tiles">${GENERATORS.map((generator) => button(shellWords.generators[generator], () => generate(generator)))}</div>
        <div class="row sizes">${input('seed', t.seedHint)}</div>
        <h3>${t.otherKinds}</h3>
        <div class="tiles">${button(t.graph, () => create(t.untitledGraph, NEW_GRAPH))}${button(t.streets, () => showDialog(streetsDialog(open)))}${button(t.puzzle, () => showDialog(newPuzzleDialog(engine, create)))}</div>
        <p><button class="link" @click=${() => documents.showSample(firstMap(engine))}>${t.first}</button></p>`;
    },
  };
}
