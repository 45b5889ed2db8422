import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';
import { select } from '../board/controls';
import type { Algorithm } from '../engine';
import { ALGORITHMS, CORNER_RULES, HEURISTICS } from '../engine/options';
import { COSTED_TILES, resolveCosts } from '../engine/tiles';
import { TRAITS, usesHeuristic } from '../model/algorithms';
import { canShowTens, diagonalName } from '../model/wording';
import { checkbox, field, setOptions, textField, typedNumber } from './fields';
import { panel } from './panel';
import { guaranteeLine } from './verdict';

/** Why jump point search cannot be chosen, if it cannot. */
function jumpRefusal({ session, w, m }: Lane): string {
  const guarantee = session.workspace.grid.guarantee({ ...w.options, algorithm: 'jps' });
  return guarantee.startsWith('jumps') ? m.guarantees[guarantee] : '';
}

export function algorithmChoice(lane: Lane): TemplateResult {
  const { m, w } = lane;
  const refusal = jumpRefusal(lane);
  const isRefused = (algorithm: Algorithm): boolean => algorithm === 'jps' && refusal !== '';
  const name = (algorithm: Algorithm): string => (isRefused(algorithm) ? refusal : m.algorithms[algorithm]);
  return select(
    m.settings.algorithm,
    w.options.algorithm,
    ALGORITHMS,
    name,
    (algorithm) => setOptions(lane, { algorithm }),
    isRefused,
  );
}

function diagonals(lane: Lane): TemplateResult {
  const { m, w, view } = lane;
  const { cornerCutting, diagonalCost } = w.options;
  const s = m.settings;
  const costs = [...new Set([Math.SQRT2, 1.4, 1, 1.5, 2, diagonalCost])];
  const showTens = (tens: boolean): void => {
    view.tens = tens;
  };
  return html`
    ${field(
      s.cornerCutting,
      select(
        s.cornerCutting,
        cornerCutting,
        CORNER_RULES,
        (rule) => m.cornerRules[rule],
        (rule) => setOptions(lane, { cornerCutting: rule }),
      ),
    )}
    ${field(
      s.diagonalCost,
      select(s.diagonalCost, diagonalCost, costs, diagonalName, (cost) => setOptions(lane, { diagonalCost: cost })),
    )}
    ${canShowTens(w.options) ? checkbox(s.tens, view.tens, showTens) : nothing}`;
}

function moreSettings(lane: Lane): TemplateResult {
  const { m, w, session, view } = lane;
  const { workspace } = session;
  const { scene } = workspace;
  const { algorithm, moves, weight, closest, smooth } = w.options;
  const s = m.settings;
  const tileCost = (tile: (typeof COSTED_TILES)[number]): TemplateResult =>
    textField(lane, s.costOf(m.tile(tile)), `${scene.costs[tile]}`, (text) =>
      workspace.edit({ ...scene, costs: resolveCosts({ [tile]: typedNumber(text) }, scene.costs) }),
    );
  return html`
    ${moves === 8 ? diagonals(lane) : nothing}
    ${TRAITS[algorithm].key === 'f' ? textField(lane, s.weight, `${weight}`, (text) => setOptions(lane, { weight: typedNumber(text) })) : nothing}
    ${view.isReadonly ? nothing : COSTED_TILES.map(tileCost)}
    ${checkbox(s.closest, closest, (isOn) => setOptions(lane, { closest: isOn }))}
    ${checkbox(s.smooth, smooth, (isOn) => setOptions(lane, { smooth: isOn }))}`;
}

export function settings(lane: Lane): TemplateResult {
  const { m, w } = lane;
  const { algorithm, moves, heuristic, formula } = w.options;
  const s = m.settings;
  const heuristics = formula ? ([...HEURISTICS, 'formula'] as const) : HEURISTICS;
  const heuristicChoice = select<(typeof heuristics)[number]>(
    s.heuristic,
    formula ? 'formula' : heuristic,
    heuristics,
    (choice) => (choice === 'formula' ? formula : m.heuristics[choice]),
    (choice) => choice !== 'formula' && setOptions(lane, { heuristic: choice, formula: '' }),
    () => !usesHeuristic(algorithm),
  );
  const movesButton = (count: 4 | 8): TemplateResult =>
    html`<button part="button" aria-pressed=${moves === count} @click=${() => moves !== count && setOptions(lane, { moves: count })}>${s.ways(count)}</button>`;
  return html`<div class="card" part="panel" data-panel="settings" role="group" aria-label=${s.name}>
    ${lane.moment.run.scene.compare ? nothing : field(s.algorithm, algorithmChoice(lane))}
    <div class="field" role="group" aria-label=${s.moves}><span>${s.moves}</span><span class="joined">${movesButton(4)}${movesButton(8)}</span></div>
    ${field(s.heuristic, heuristicChoice)}${guaranteeLine(lane)}
    ${panel(lane, 'more', s.more, false, () => moreSettings(lane))}
  </div>`;
}
