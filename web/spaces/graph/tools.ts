// What the panels offer on a graph.

import { html, type TemplateResult } from 'lit-html';
import type { Board } from '../../board/context';
import { icon, menu, toolFace } from '../../board/controls';
import { choiceField, setOptions, setter } from '../../board/fields';
import type { SpaceFields, SpaceTools } from '../../board/space-kind';
import { usesHeuristic } from '../../playback/run';
import { clearGraph, forgetPositions } from './edits';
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

export const graphFields: SpaceFields<GraphScene> = {
  heuristic: (board) =>
    choiceField(
      board.m.settings.heuristic,
      board.w.shown.heuristic,
      ['auto', 'zero'],
      (choice) => (choice === 'zero' ? board.m.heuristics.zero : graphText(board.m).table),
      (heuristic) => setOptions(board, { heuristic }),
      () => !usesHeuristic(board.w.options),
    ),
};
