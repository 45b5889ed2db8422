// What stands beside the sandbox's board: the search tree, a graph's text, or nothing.

import { signal } from '@preact/signals-core';
import { nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../../board/context';
import { pill, select } from '../../board/controls';
import { checkbox, setter } from '../../panels/fields';
import { searchTreePane } from '../../panels/tree';
import { graphTextPane } from './graph-text-pane';
import { t } from './messages';

type Lanes = readonly [Lane, ...Lane[]];
type SidePane = 'tree' | 'text' | 'none';

/** A phone has room for one picture at first. */
const graphSidePane = signal<SidePane>(matchMedia('(min-width: 760px)').matches ? 'tree' : 'none');
const gridHasTree = signal(false);

/** Two boards leave no room for their trees, which are then in Explain. */
function sidePaneOf([{ scene }]: Lanes): SidePane {
  const wanted = scene.graph ? graphSidePane.value : gridHasTree.value ? 'tree' : 'none';
  return wanted === 'tree' && scene.compare ? 'none' : wanted;
}

export const treePane = (lanes: Lanes): unknown => (sidePaneOf(lanes) === 'tree' ? searchTreePane(lanes[0]) : nothing);

export function sidePane(lanes: Lanes): unknown {
  const [{ session, scene }] = lanes;
  return scene.graph && sidePaneOf(lanes) === 'text' ? graphTextPane(session, scene) : treePane(lanes);
}

export function sidePanePill(lanes: Lanes): TemplateResult {
  const chosen = sidePaneOf(lanes);
  const choices: SidePane[] = lanes.length > 1 ? ['text', 'none'] : ['tree', 'text', 'none'];
  return pill(
    t.sidePane.choices[chosen],
    select(t.sidePane.name, chosen, choices, (choice) => t.sidePane.choices[choice], setter(graphSidePane)),
  );
}

export const treeChoice = (): TemplateResult => checkbox(t.sidePane.showTree, gridHasTree.value, setter(gridHasTree));
