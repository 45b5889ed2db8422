// What the panels offer on a graph.

import { html, type TemplateResult } from 'lit-html';
import type { Board } from '../../board/context';
import { icon, menu, toolFace } from '../../board/controls';
import { choiceField, setOptions, setter } from '../../board/fields';
import { OVERLAYS } from '../../board/overlay';
import type { SpaceFields, SpaceTools } from '../../board/space-kind';
import type { Heuristic } from '../../engine/api/options';
import { usesHeuristic } from '../../playback/run';
import { clearGraph, forgetPositions } from './edits';
import { hasPositions, isStraight } from './heuristic';
import { chosenPen, PENS, type Pen, penOf } from './input/pointer';
import { graphText } from './messages';
import type { GraphScene } from './scene';

function penMenu(board: Board<GraphScene>): TemplateResult {
  const { view, m, scene } = board;
  const chosen = chosenPen(board, scene);
  const faceOf = (pen: Pen): unknown => toolFace(icon(pen), graphText(m).pens[pen]);
  const item = (pen: Pen): TemplateResult =>
    html`<button part="button" aria-pressed=${pen === chosen} @click=${() => setter(penOf(view))(pen)}>${faceOf(pen)}</button>`;
  const face = [faceOf(chosen), icon('down')];
  return menu({ open: view.menu, name: m.tools.brush(graphText(m).pens[chosen]), face }, () => PENS.map(item));
}

export const graphTools: SpaceTools<GraphScene> = {
  menu: penMenu,
  clearings: ({ scene, m }) => [
    [graphText(m).tidy, () => forgetPositions(scene)],
    [m.tools.clearAll, () => clearGraph(scene)],
  ],
};

export const GRAPH_OVERLAYS = OVERLAYS.filter((overlay) => overlay !== 'flow');

/** `usual` is what `auto` is called. */
export const heuristicChoice = (board: Board, choices: readonly Heuristic[], usual: string): TemplateResult =>
  choiceField(
    board.m.settings.heuristic,
    board.w.shown.heuristic,
    choices,
    (choice) => (choice === 'auto' ? usual : board.m.heuristics[choice]),
    (heuristic) => setOptions(board, { heuristic }),
    () => !usesHeuristic(board.w.options),
  );

export const graphFields: SpaceFields<GraphScene> = {
  heuristic(board) {
    const hasLine = hasPositions(board.scene.graph) || isStraight(board.w.options);
    return heuristicChoice(
      board,
      hasLine ? ['auto', 'straight-line', 'zero'] : ['auto', 'zero'],
      graphText(board.m).table,
    );
  },
};
