// The settings that only a grid has.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../../board/context';
import { pill, select } from '../../board/controls';
import { checkbox, choiceField, field, setOptions, setter, textField, typedNumber } from '../../board/fields';
import type { SpaceFields } from '../../board/space-kind';
import { DIRECTIONS, type Heuristic, hasLayers } from '../../engine';
import { CORNER_RULES, HEURISTICS, resolveOptions } from '../../engine/api/options';
import { COSTED_TILES, resolveCosts } from '../../engine/grid/tiles';
import { fromTens } from '../../narration/formula-text';
import { canShowTens, diagonalName } from '../../narration/wording';
import { MAX_SURVEY_PLACES } from '../../playback/analysis';
import { usesHeuristic } from '../../playback/run';
import { gameFields } from './games';
import { editGrid } from './input/actions';
import { layerRules } from './layers/fields';
import { usesLandmarks } from './markers';
import { cellCount, type GridScene } from './scene';

const MOVES = [4, 8] as const;

const movesList = (board: Board): TemplateResult =>
  select(board.m.settings.moves, board.w.options.moves, MOVES, board.m.settings.ways, (moves) =>
    setOptions(board, { moves }),
  );

export const movesPill = (board: Board): TemplateResult =>
  pill(board.m.settings.ways(board.w.options.moves), movesList(board));

function heuristicField(board: Board): TemplateResult {
  const { m, w } = board;
  const { heuristic, formula } = w.shown;
  const builtIn = HEURISTICS.filter((each) => each !== 'landmarks' || !hasLayers(w.options));
  const heuristics = formula ? ([...builtIn, 'formula'] as const) : builtIn;
  return choiceField<Heuristic | 'formula'>(
    m.settings.heuristic,
    formula ? 'formula' : heuristic,
    heuristics,
    (choice) => (choice === 'formula' ? formula : m.heuristics[choice]),
    (choice) => choice !== 'formula' && setOptions(board, { heuristic: choice, formula: '' }),
    () => !usesHeuristic(w.options),
  );
}

function diagonals(board: Board): TemplateResult {
  const { m, w, view } = board;
  const { cornerCutting, diagonalCost } = w.options;
  const s = m.settings;
  const costs = [...new Set([Math.SQRT2, 1.4, 1, 1.5, 2, diagonalCost])];
  return html`
    ${choiceField(
      s.cornerCutting,
      cornerCutting,
      CORNER_RULES,
      (rule) => m.cornerRules[rule],
      (rule) => setOptions(board, { cornerCutting: rule }),
    )}
    ${choiceField(s.diagonalCost, diagonalCost, costs, diagonalName, (cost) => setOptions(board, { diagonalCost: cost }))}
    ${canShowTens(w.options) ? checkbox(s.tens, view.tens.value, setter(view.tens)) : nothing}`;
}

function gridRules(board: Board<GridScene>): TemplateResult {
  const { m, w, session, view, scene } = board;
  const { moves, countStart, neighbours } = w.options;
  const s = m.settings;
  const tileCost = (tile: (typeof COSTED_TILES)[number]): TemplateResult =>
    textField(board, s.costOf(m.tile(tile)), `${scene.costs[tile]}`, (text) =>
      editGrid(session, (now) => ({ ...now, costs: resolveCosts({ [tile]: typedNumber(text) }, now.costs) })),
    );
  const directionOf = (word: string): string =>
    DIRECTIONS.find((direction) => m.directions[direction].replace(' ', '-') === word) ?? word;
  const setDirections = (text: string): void =>
    setOptions(board, {
      neighbours:
        text
          .trim()
          .toLowerCase()
          .replace(/[^\s,]+/g, directionOf) || 'default',
    });
  return html`
    ${textField(board, m.diagram.directions, neighbours in m.rules.neighbours ? '' : neighbours, setDirections, 'up down left right')}
    ${moves === 8 ? diagonals(board) : nothing}
    ${view.isReadonly.value ? nothing : COSTED_TILES.map(tileCost)}
    ${checkbox(s.countStart, countStart, (isOn) => setOptions(board, { countStart: isOn }))}
    ${layerRules(board)}`;
}

function formulaField(board: Board<GridScene>): TemplateResult {
  const { m, w, session, scene } = board;
  const { trace } = board.moment.run;
  const setFormula = (text: string): void => {
    // A mistake is pointed at in the text as it was typed.
    const typed = resolveOptions({ formula: text }).formula;
    const formula = w.scale === 1 ? typed : fromTens(typed);
    // Trying it on every cell first keeps a formula with a bad value out of the scene.
    if (cellCount(scene) <= MAX_SURVEY_PLACES) session.spaces.copyOf(session.scene).survey?.({ formula });
    setOptions(board, { formula });
  };
  const example = trace && !w.options.visitAll ? w.estimate(trace, 0) : 'dx + dy';
  return html`${textField(board, m.lab.formula, w.shown.formula, setFormula, example)}<p class="note">${m.lab.help}</p>`;
}

/** Hands landmarks that were placed by hand back to the engine. */
function landmarksButton({ scene, moment, session, view, m }: Board<GridScene>): unknown {
  if (!scene.landmarks || !usesLandmarks(moment.run) || view.isReadonly.value) return nothing;
  const release = (): void => editGrid(session, (now) => ({ ...now, landmarks: undefined }));
  return html`<button part="button" @click=${release}>${m.lab.chooseLandmarks}</button>`;
}

export const gridFields: SpaceFields<GridScene> = {
  heuristic: heuristicField,
  moves: (board) => field(board.m.settings.moves, movesList(board)),
  rules: gridRules,
  games: gameFields,
  formula: formulaField,
  landmarks: landmarksButton,
};
