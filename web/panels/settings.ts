import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Board } from '../board/context';
import { pill, select } from '../board/controls';
import { field, setOptions, textField, typedNumber } from '../board/fields';
import { type Algorithm, TRAITS } from '../engine';
import { isRefusal } from '../engine/api/options';
import { algorithmsFor } from '../playback/searches';
import { kindOf } from '../spaces';
import { beamField, courseRules, presetList } from './course-rules';
import { folding } from './panel';
import { guaranteeLine } from './verdict';

function algorithmOptions(board: Board): TemplateResult {
  const { m, w, session } = board;
  const algorithms = [...new Set([...algorithmsFor(session.kind), w.options.algorithm])];
  const refusalOf = (algorithm: Algorithm): string => {
    const guarantee = session.spaces.guarantee(session.scene, { ...w.options, algorithm });
    if (!isRefusal(guarantee)) return '';
    const isForCosts = guarantee.includes('uniform') && TRAITS[algorithm].spaces.includes(session.kind.name);
    return isForCosts ? m.settings.needsEvenGround(m.algorithms[algorithm]) : m.engine[guarantee];
  };
  const refusals = new Map(algorithms.map((algorithm) => [algorithm, refusalOf(algorithm)]));
  return select(
    m.settings.algorithm,
    w.options.algorithm,
    algorithms,
    (algorithm) => refusals.get(algorithm) || m.algorithms[algorithm],
    (algorithm) => setOptions(board, { algorithm }),
    (algorithm) => refusals.get(algorithm) !== '',
  );
}

/** It asks the engine about every algorithm, which is too much for each step of playback. */
const algorithmList = (board: Board): unknown => guard([board.session.scene, board.m], () => algorithmOptions(board));

export const algorithmPill = (board: Board): TemplateResult =>
  pill(board.m.algorithms[board.w.options.algorithm], algorithmList(board));

export const movesField = (board: Board): unknown => kindOf(board.scene).fields.moves?.(board);

export const heuristicField = (board: Board): unknown => kindOf(board.scene).fields.heuristic(board);

export function weightField(board: Board): unknown {
  const { algorithm, weight } = board.w.options;
  if (TRAITS[algorithm].key !== 'f') return nothing;
  return textField(board, board.m.settings.weight, `${weight}`, (text) =>
    setOptions(board, { weight: typedNumber(text) }),
  );
}

export const rules = (board: Board): TemplateResult =>
  html`${presetList(board)}${beamField(board)}${courseRules(board)}${kindOf(board.scene).fields.rules?.(board)}`;

export const games = (board: Board): unknown => kindOf(board.scene).fields.games?.(board);

/** The widget's card, which does not fold. */
export function settingsCard(board: Board): TemplateResult {
  const s = board.m.settings;
  const more = { name: 'more', title: s.more, content: () => [weightField(board), rules(board), games(board)] };
  return html`<div class="card" part="panel" data-panel="settings" role="group" aria-label=${s.name}>
    ${board.session.scene.compare ? nothing : field(s.algorithm, algorithmList(board))}
    ${movesField(board)}${heuristicField(board)}${guaranteeLine(board)}${folding(board, more, false)}
  </div>`;
}
