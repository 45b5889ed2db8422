import { html, type TemplateResult } from 'lit-html';
import { type Lane, OVERLAYS, type Overlay } from '../board/context';
import { select } from '../board/controls';
import { usesHeuristic } from '../model/algorithms';
import { MAX_SURVEY_CELLS } from '../model/run';
import { cellCount } from '../scene/scene';
import { field, setOptions, textField } from './fields';
import { panel } from './panel';

const countFlagged = (flags: Uint8Array): number => flags.reduce((sum, flag) => sum + (flag ? 1 : 0), 0);

function findings({ moment: { run }, m, w }: Lane): string {
  if (!usesHeuristic(w.options.algorithm)) return m.lab.unused;
  if (cellCount(run.scene) > MAX_SURVEY_CELLS) return m.lab.tooLarge;
  const { survey } = run;
  return survey
    ? `${m.lab.overestimates(countFlagged(survey.overestimates))} ${m.lab.inconsistent(countFlagged(survey.inconsistent))}`
    : '';
}

export function heuristicLab(lane: Lane, opensAtFirst: boolean): TemplateResult {
  const { m, w, view, session } = lane;
  const setFormula = (formula: string): void => {
    const { scene } = session.workspace;
    // Trying it on every cell first keeps a formula with a bad value out of the scene.
    if (cellCount(scene) <= MAX_SURVEY_CELLS) session.workspace.grid.survey(scene.goal, { formula });
    setOptions(lane, { formula });
  };
  const show = (overlay: Overlay): void => {
    view.overlay = overlay;
  };
  return panel(
    lane,
    'heuristic',
    m.lab.name,
    opensAtFirst,
    () => html`
    ${textField(lane, m.lab.formula, w.options.formula, setFormula, 'dx + dy')}
    <p class="note">${m.lab.help}</p>
    ${field(
      m.lab.overlay,
      select(m.lab.overlay, view.overlay, OVERLAYS, (overlay) => m.lab.overlays[overlay], show),
    )}
    <p>${findings(lane)}</p>`,
  );
}
