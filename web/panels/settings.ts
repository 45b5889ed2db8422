import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Lane } from '../board/context';
import { pill, select } from '../board/controls';
import { type Algorithm, TRAITS } from '../engine';
import { checkNumber } from '../engine/api/arguments';
import { CORNER_RULES, HEURISTICS, isRefusal } from '../engine/api/options';
import { COSTED_TILES, resolveCosts } from '../engine/grid/tiles';
import { canShowTens, diagonalName, usesHeuristic } from '../narration/wording';
import { algorithmsFor } from '../playback/searches';
import { type GridScene, MAX_RANGE } from '../scene/scene';
import { beamField, courseRules, presetList } from './course-rules';
import { checkbox, choiceField, field, setOptions, setter, textField, typedNumber } from './fields';
import { folding } from './panel';
import { guaranteeLine } from './verdict';

const MOVES = [4, 8] as const;

function algorithmOptions(lane: Lane): TemplateResult {
  const { m, w, session } = lane;
  const algorithms = [...new Set([...algorithmsFor(session.scene), w.options.algorithm])];
  const refusalOf = (algorithm: Algorithm): string => {
    const guarantee = session.guarantee({ ...w.options, algorithm });
    return isRefusal(guarantee) ? m.engine[guarantee] : '';
  };
  const refusals = new Map(algorithms.map((algorithm) => [algorithm, refusalOf(algorithm)]));
  return select(
    m.settings.algorithm,
    w.options.algorithm,
    algorithms,
    (algorithm) => refusals.get(algorithm) || m.algorithms[algorithm],
    (algorithm) => setOptions(lane, { algorithm }),
    (algorithm) => refusals.get(algorithm) !== '',
  );
}

/** It asks the engine about every algorithm, which is too much for each step of playback. */
const algorithmList = (lane: Lane): unknown => guard([lane.session.scene, lane.m], () => algorithmOptions(lane));

export const algorithmPill = (lane: Lane): TemplateResult =>
  pill(lane.m.algorithms[lane.w.options.algorithm], algorithmList(lane));

const movesList = (lane: Lane): TemplateResult =>
  select(lane.m.settings.moves, lane.w.options.moves, MOVES, lane.m.settings.ways, (moves) =>
    setOptions(lane, { moves }),
  );

export const movesPill = (lane: Lane): TemplateResult =>
  pill(lane.m.settings.ways(lane.w.options.moves), movesList(lane));

export const movesField = (lane: Lane): unknown =>
  lane.scene.graph ? nothing : field(lane.m.settings.moves, movesList(lane));

export function heuristicField(lane: Lane): TemplateResult {
  const { m, w } = lane;
  const { heuristic, formula } = w.shown;
  if (lane.scene.graph) {
    return choiceField<'auto' | 'zero'>(
      m.settings.heuristic,
      heuristic === 'zero' ? 'zero' : 'auto',
      ['auto', 'zero'],
      (choice) => (choice === 'zero' ? m.heuristics.zero : m.diagram.table),
      (choice) => setOptions(lane, { heuristic: choice }),
      () => !usesHeuristic(w.options),
    );
  }
  const heuristics = formula ? ([...HEURISTICS, 'formula'] as const) : HEURISTICS;
  return choiceField<(typeof heuristics)[number]>(
    m.settings.heuristic,
    formula ? 'formula' : heuristic,
    heuristics,
    (choice) => (choice === 'formula' ? formula : m.heuristics[choice]),
    (choice) => choice !== 'formula' && setOptions(lane, { heuristic: choice, formula: '' }),
    () => !usesHeuristic(w.options),
  );
}

export function weightField(lane: Lane): unknown {
  const { algorithm, weight } = lane.w.options;
  if (TRAITS[algorithm].key !== 'f') return nothing;
  return textField(lane, lane.m.settings.weight, `${weight}`, (text) =>
    setOptions(lane, { weight: typedNumber(text) }),
  );
}

function diagonals(lane: Lane): TemplateResult {
  const { m, w, view } = lane;
  const { cornerCutting, diagonalCost } = w.options;
  const s = m.settings;
  const costs = [...new Set([Math.SQRT2, 1.4, 1, 1.5, 2, diagonalCost])];
  return html`
    ${choiceField(
      s.cornerCutting,
      cornerCutting,
      CORNER_RULES,
      (rule) => m.cornerRules[rule],
      (rule) => setOptions(lane, { cornerCutting: rule }),
    )}
    ${choiceField(s.diagonalCost, diagonalCost, costs, diagonalName, (cost) => setOptions(lane, { diagonalCost: cost }))}
    ${canShowTens(w.options) ? checkbox(s.tens, view.tens.value, setter(view.tens)) : nothing}`;
}

function gridRules(lane: Lane, scene: GridScene): TemplateResult {
  const { m, w, session, view } = lane;
  const { moves, closest, smooth } = w.options;
  const s = m.settings;
  const tileCost = (tile: (typeof COSTED_TILES)[number]): TemplateResult =>
    textField(lane, s.costOf(m.tile(tile)), `${scene.costs[tile]}`, (text) =>
      session.history.edit({ ...scene, costs: resolveCosts({ [tile]: typedNumber(text) }, scene.costs) }),
    );
  const setRange = (text: string): void => {
    const range = checkNumber('range', typedNumber(text.trim() || '0'), 0, MAX_RANGE * w.scale) / w.scale;
    session.history.edit({ ...scene, range: range || undefined });
  };
  return html`
    ${moves === 8 ? diagonals(lane) : nothing}
    ${view.isReadonly.value ? nothing : COSTED_TILES.map(tileCost)}
    ${textField(lane, s.range, scene.range ? w.cost(scene.range) : '', setRange)}
    ${checkbox(s.closest, closest, (isOn) => setOptions(lane, { closest: isOn }))}
    ${checkbox(s.smooth, smooth, (isOn) => setOptions(lane, { smooth: isOn }))}`;
}

export const rules = (lane: Lane): TemplateResult =>
  html`${presetList(lane)}${beamField(lane)}${courseRules(lane)}${lane.scene.graph ? nothing : gridRules(lane, lane.scene)}`;

/** The widget's card, which does not fold. */
export function settingsCard(lane: Lane): TemplateResult {
  const s = lane.m.settings;
  const more = { name: 'more', title: s.more, content: () => [weightField(lane), rules(lane)] };
  return html`<div class="card" part="panel" data-panel="settings" role="group" aria-label=${s.name}>
    ${lane.session.scene.compare ? nothing : field(s.algorithm, algorithmList(lane))}
    ${movesField(lane)}${heuristicField(lane)}${guaranteeLine(lane)}${folding(lane, more, false)}
  </div>`;
}
