// A graph: named nodes, edges with costs, a table of h, and perhaps positions.

import { nothing } from 'lit-html';
import { FAULT_TINT } from '../../board/appearance';
import { type Board, isLocked } from '../../board/context';
import type { SpaceKind } from '../../board/space-kind';
import type { Engine } from '../../engine';
import type { EngineSpace } from '../../scene/space-model';
import { boxOfNode, extentOf, layoutOf, readableScale } from './area';
import { drawGraph } from './drawing/board';
import { graphPicture } from './drawing/picture';
import { engineSpaceOf, graphOf, optionsOnGraph } from './engine';
import { aboutStraightLine, wantsPositions } from './heuristic';
import { graphForm } from './input/form';
import { activePen, graphSurface } from './input/pointer';
import { isLarge, largeGraph } from './large';
import { graphText } from './messages';
import { networkView } from './network';
import { graphProgram } from './program';
import { checkGraphMap, type GraphScene, hasNode } from './scene';
import { graphAttributes } from './text';
import { GRAPH_OVERLAYS, graphFields, graphTools } from './tools';
import { graphWords } from './words';

/** Nodes that have no position of their own are where they are drawn. That is worked out only if it is needed. */
function toEngine(engine: Engine, first: GraphScene): EngineSpace<GraphScene> {
  const isPositioned = wantsPositions(first);
  const space = graphOf(engine, isPositioned ? layoutOf(first).placed : first.graph);
  return engineSpaceOf(
    space,
    first,
    (scene) => scene.graph === first.graph && (isPositioned || !wantsPositions(scene)),
  );
}

function hint(board: Board<GraphScene>, isIdle: boolean): string {
  const { moment, m, scene } = board;
  const aboutH = moment.phase !== 'during' && aboutStraightLine(moment.run, m);
  if (aboutH || !isIdle) return aboutH || '';
  if (isLarge(scene)) return isLocked(board) ? '' : graphText(m).network.hint;
  return /edge|arrow/.test(activePen(board, scene) ?? '') ? graphText(m).hint : '';
}

export const graphKind: SpaceKind<GraphScene> = {
  name: 'graph',
  field: 'graph',
  check: checkGraphMap,
  countPlaces: (scene) => scene.graph.nodes.length,
  has: hasNode,

  toEngine,
  optionsInForce: optionsOnGraph,
  // Its costs are exact, and may be tiny.
  tolerance: 0,
  hasArbitraryH: true,
  hasFewRoutes: true,

  attributes: graphAttributes,
  words: graphWords,

  variantFor: (scene) => (isLarge(scene) ? largeGraphKind : undefined),
  extent: extentOf,
  boxOf: boxOfNode,
  readableScale,
  margin: 3,
  draw: drawGraph,
  surface: graphSurface,
  form: graphForm,

  // Its other numbers say what they are.
  legend: ({ labels, overlay, w }) => ({
    entries: [],
    numbers: labels === 'order' ? w.m.board.numbers.order : '',
    fault:
      overlay?.name === 'inconsistent' ? { marks: [{ d: 'M-.2 0H.2', stroke: FAULT_TINT, width: 0.55 }] } : undefined,
  }),
  hint,
  writePath: ({ moment, m }) => ({ name: m.states.path, text: moment.path.join(' → ') }),
  program: graphProgram,

  overlays: GRAPH_OVERLAYS,
  tools: graphTools,
  fields: graphFields,
  picture: graphPicture,
};

/** It is not edited by hand, but for its markers. */
const largeGraphKind: SpaceKind<GraphScene> = {
  ...graphKind,
  ...networkView(largeGraph),
  tools: { menu: () => nothing, clearings: () => [] },
};
