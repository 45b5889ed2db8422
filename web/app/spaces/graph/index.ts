// What the page adds to a graph: the pane beside it, its file format, answers and worksheets.

import { computed, signal } from '@preact/signals-core';
import type { TemplateResult } from 'lit-html';
import { pill, select } from '../../../board/controls';
import { setter } from '../../../board/fields';
import { writeGraphFile } from '../../../export/map-writers';
import { tools } from '../../../panels/tools';
import { UNIT } from '../../../spaces/graph/area';
import { penOf } from '../../../spaces/graph/input/pointer';
import type { GraphScene } from '../../../spaces/graph/scene';
import type { PageKind } from '../../shell/page-kind';
import { graphAnswers } from './answers';
import { t } from './messages';
import { graphTextPane } from './text-pane';
import { graphWorksheet } from './worksheet';

/** A graph is shown whole down to half its size, and below that is zoomed until its labels can be read. */
const SMALLEST_GRAPH = 0.5 * UNIT;

const READABLE_GRAPH = 0.7 * UNIT;

type SidePane = keyof typeof t.sidePane.choices;

const chosenPane = signal<SidePane | undefined>(undefined);
/** A phone has room for one picture at first. */
const wanted = computed(() => chosenPane.value ?? (matchMedia('(min-width: 760px)').matches ? 'tree' : 'none'));

/** Two boards leave no room for their trees. */
function sidePanePill({ compare }: GraphScene): TemplateResult {
  const choices: SidePane[] = compare ? ['text', 'none'] : ['tree', 'text', 'none'];
  const chosen = choices.includes(wanted.value) ? wanted.value : 'none';
  const nameOf = (choice: SidePane): string => t.sidePane.choices[choice];
  return pill(nameOf(chosen), select(t.sidePane.name, chosen, choices, nameOf, setter(chosenPane)));
}

export const graphPage: PageKind<GraphScene> = {
  toolbar: (board) => [sidePanePill(board.scene), tools(board)],
  tool: penOf,
  wantsTree: () => wanted.value === 'tree',
  sidePane: ({ session, scene }) => (wanted.value === 'text' ? graphTextPane(session, scene) : undefined),
  readableScale: (_, { viewport }) => (viewport.fitScale < SMALLEST_GRAPH ? READABLE_GRAPH : undefined),
  margin: 3,
  measure: ({ graph }) => ({ nodes: graph.nodes.length }),
  sharing: {
    isHuge: ({ graph }) => graph.nodes.length + graph.edges.length > 10_000,
    files: (scene) => [{ name: t.formats.graph, extension: 'txt', written: writeGraphFile(scene) }],
  },
  answers: graphAnswers,
  worksheet: graphWorksheet,
};
