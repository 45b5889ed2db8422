// What the page adds to a graph: the pane beside it, its file format, answers and worksheets.

import { signal } from '@preact/signals-core';
import type { TemplateResult } from 'lit-html';
import type { Board } from '../../../board/context';
import { pill, select } from '../../../board/controls';
import { writeGraphFile } from '../../../export/map-writers';
import { tools } from '../../../panels/tools';
import { kindOf } from '../../../spaces';
import { penOf } from '../../../spaces/graph/input/pointer';
import type { GraphScene } from '../../../spaces/graph/scene';
import type { PageKind } from '../../shell/page-kind';
import { graphAnswers } from './answers';
import { t } from './messages';
import { graphTextPane } from './text-pane';
import { graphWorksheet } from './worksheet';

type SidePane = keyof typeof t.sidePane.choices;

const wantsText = signal(false);
/** The graph's text and the tree share one place. */
const showsText = ({ scene, view }: Board<GraphScene>): boolean =>
  wantsText.value && !(view.hasTree.value && !scene.compare);

/** Two boards leave no room for their trees. */
function sidePanePill(board: Board<GraphScene>): TemplateResult {
  const { scene, view } = board;
  const choices: SidePane[] = scene.compare ? ['text', 'none'] : ['tree', 'text', 'none'];
  const chosen = showsText(board) ? 'text' : view.hasTree.value && !scene.compare ? 'tree' : 'none';
  const choose = (choice: SidePane): void => {
    wantsText.value = choice === 'text';
    if (!scene.compare) view.hasTree.value = choice === 'tree';
  };
  const nameOf = (choice: SidePane): string => t.sidePane.choices[choice];
  return pill(nameOf(chosen), select(t.sidePane.name, chosen, choices, nameOf, choose));
}

export const graphPage: PageKind<GraphScene> = {
  toolbar: (board) => [sidePanePill(board), tools(board)],
  tool: penOf,
  // A phone has room for one picture.
  opensTree: (scene) => kindOf(scene).hasFewRoutes && matchMedia('(min-width: 760px)').matches,
  sidePane: (board) => (showsText(board) ? graphTextPane(board.session, board.scene) : undefined),
  measure: ({ graph }) => ({ nodes: graph.nodes.length }),
  sharing: {
    isHuge: ({ graph }) => graph.nodes.length + graph.edges.length > 10_000,
    files: (scene) => [{ name: t.formats.graph, extension: 'txt', written: writeGraphFile(scene) }],
  },
  answers: graphAnswers,
  worksheet: graphWorksheet,
};
