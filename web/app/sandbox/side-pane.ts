// What stands beside the sandbox's board: the search tree, a graph's text, or nothing.
import { signal } from '@preact/signals-core';
import { nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../../board/context';
import { pill, select } from '../../board/controls';
import { checkbox, setter } from '../../panels/fields';
import { searchTreePane } from '../../panels/tree';
import { words } from '../shell/preferences';
import { graphTextPane } from './graph-text-pane';

type Lanes = readonly [Lane, ...Lane[]];
type Beside = 'tree' | 'text' | 'none';

/** A phone has room for one picture at first. */
const besideGraph = signal<Beside>(matchMedia('(min-width: 760px)').matches ? 'tree' : 'none');
const gridHasTree = signal(false);

/** Two boards leave no room for their trees, which are then in Explain. */
function besideOf([{ scene }]: Lanes): Beside {
  const wanted = scene.graph ? besideGraph.value : gridHasTree.value ? 'tree' : 'none';
  return wanted === 'tree' && scene.compare ? 'none' : wanted;
}

export const treeBeside = (lanes: Lanes): unknown => (besideOf(lanes) === 'tree' ? searchTreePane(lanes[0]) : nothing);

export function besidePane(lanes: Lanes): unknown {
  const [{ session, scene }] = lanes;
  return scene.graph && besideOf(lanes) === 'text' ? graphTextPane(session, scene) : treeBeside(lanes);
}

export function besidePill(lanes: Lanes): TemplateResult {
  const t = words.value.t.beside;
  const chosen = besideOf(lanes);
  const choices: Beside[] = lanes.length > 1 ? ['text', 'none'] : ['tree', 'text', 'none'];
  return pill(
    t.choices[chosen],
    select(t.name, chosen, choices, (choice) => t.choices[choice], setter(besideGraph)),
  );
}

export const treeChoice = (): TemplateResult =>
  checkbox(words.value.t.beside.showTree, gridHasTree.value, setter(gridHasTree));
