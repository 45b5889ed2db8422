import { html, nothing } from 'lit-html';
import type { Lane } from '../board/context';
import { OVERLAYS } from '../board/overlay';
import { EngineError } from '../engine/api/errors';
import { resolveOptions } from '../engine/api/options';
import { fromTens } from '../narration/formula-text';
import { usesHeuristic } from '../narration/wording';
import { MAX_SURVEY_CELLS } from '../playback/heuristic-report';
import { usesLandmarks } from '../playback/run';
import { placeCount } from '../scene/scene';
import { choiceField, setOptions, setter, textField } from './fields';
import type { Panel } from './panel';

const countFlagged = (flags: Uint8Array): number => flags.reduce((sum, flag) => sum + (flag ? 1 : 0), 0);

function findings({ moment: { run }, m }: Lane): string {
  if (!usesHeuristic(run.options)) return m.lab.unused;
  if (placeCount(run.scene) > MAX_SURVEY_CELLS) return m.lab.tooLarge;
  const survey = run.appraisal.survey.value;
  if (!survey || survey instanceof EngineError) return survey?.say(m.engine) ?? '';
  return `${m.lab.overestimates(countFlagged(survey.overestimates))} ${m.lab.inconsistent(countFlagged(survey.inconsistent))}`;
}

export function heuristicLab(lane: Lane): Panel {
  const { m, w, view, session } = lane;
  const { trace } = lane.moment.run;
  const setFormula = (text: string): void => {
    // A mistake is pointed at in the text as it was typed.
    const typed = resolveOptions({ formula: text }).formula;
    const formula = w.scale === 1 ? typed : fromTens(typed);
    // Trying it on every cell first keeps a formula with a bad value out of the scene.
    if (placeCount(session.scene) <= MAX_SURVEY_CELLS) session.survey({ formula });
    setOptions(lane, { formula });
  };
  const { scene } = lane;
  const overlays = OVERLAYS.filter((overlay) => overlay !== 'flow' || scene.rows);
  const release = (): void => session.history.edit({ ...scene, landmarks: undefined });
  const isPlacedByHand = scene.landmarks && usesLandmarks(lane.moment.run) && !view.isReadonly.value;
  return {
    name: 'heuristic',
    title: m.lab.name,
    content: () => html`
      ${lane.scene.graph ? nothing : [textField(lane, m.lab.formula, w.shown.formula, setFormula, trace ? w.estimate(trace, 0) : 'dx + dy'), html`<p class="note">${m.lab.help}</p>`]}
      ${choiceField(m.lab.overlay, view.overlay.value, overlays, (overlay) => m.lab.overlays[overlay], setter(view.overlay))}
      <p>${findings(lane)}</p>
      ${isPlacedByHand ? html`<button part="button" @click=${release}>${m.lab.chooseLandmarks}</button>` : nothing}`,
  };
}
