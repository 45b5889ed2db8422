// What a search promised, and what it came to.
import { EngineError, TRAITS } from '../engine';
import { isRefusal } from '../engine/api/options';
import type { Moment } from '../playback/moment';
import type { SearchRun } from '../playback/run';
import { boundText, type Wording } from './wording';

const LONGEST_ORDER = 200;

/** The cost against the cheapest. */
export function describeVerdict(
  { result, cheaper, alongGrid, isUnproven }: SearchRun,
  w: Wording,
  isDrawn = true,
): string {
  if (result?.status !== 'found') return '';
  const [cost, steps] = [w.amount(result.cost), result.path.length - 1];
  const dashed = isDrawn ? w.m.result.dashed : '';
  if (alongGrid) return w.m.result.anyAngle(cost, steps, w.cost(alongGrid.cost) + dashed);
  if (!cheaper) return w.m.result[isUnproven ? 'unproven' : 'isCheapest'](cost, steps);
  // Infinite where the cheapest costs nothing, and then left unsaid.
  const percent = (100 * (result.cost - cheaper.cost)) / cheaper.cost;
  const rounded = percent < 1 ? Number(percent.toPrecision(1)) : Math.round(percent);
  return w.m.result.over(cost, steps, rounded, w.amount(cheaper.cost) + dashed);
}

/** `isDrawn`: the board beside it shows a cheaper path, if there is one. */
export function describeResult(run: SearchRun, w: Wording, isDrawn = true): string {
  if (!run.result) return '';
  const { status, path, cost, expanded } = run.result;
  const say = w.m.result;
  const work = say.work(w.m.algorithms[run.options.algorithm], expanded);
  const ending = w.shown.countStart ? `${say.withStart} ${work}` : work;
  if (status === 'found')
    return [say.found, describeVerdict(run, w, isDrawn), w.words.aboutPath?.(w.cost), ending].filter(Boolean).join(' ');
  if (status === 'partial') return `${say.partial(w.richName(path.at(-1) ?? run.scene.start), w.cost(cost))} ${ending}`;
  if (status === 'limit') {
    const { trace, options } = run;
    const ranOut = trace ? trace.event(trace.length - 1).reason === 'exhausted' : TRAITS[options.algorithm].hasBeam;
    const atLimit = options.limit > 0 ? say.ownLimit(options.limit) : say.limit;
    return `${ranOut ? say.beamEmpty : atLimit} ${work}`;
  }
  if (status !== 'unreachable') return say[status];
  const impossible = w.words.whyImpossible?.(run, w.m);
  return impossible ?? `${run.scene.floods ? say.flooded : say.unreachable} ${expanded > 0 ? work : say.cutOff}`;
}

/** Plain text. It says where h is at fault, if the kind of space can. */
export function describeGuarantee({ scene, kind: { words }, analysis }: SearchRun, { m, cost }: Wording): string {
  const guarantee = analysis.guarantee.value;
  const text = isRefusal(guarantee) ? m.engine[guarantee] : m.guarantees[guarantee];
  const survey =
    words.faults && ['overestimates', 'weighted', 'inconsistent'].includes(guarantee) && analysis.survey.value;
  const faults =
    survey && !(survey instanceof EngineError) && words.faults?.(scene, survey, guarantee, m, cost).join('; ');
  return faults ? `${text} (${faults})` : text;
}

/** Plain text: what has been taken so far, as in "S, A", or with each round's bound "≤ 0: S | ≤ 1: S, A". */
export function orderOfExpansion({ run, expanded }: Moment, w: Wording): string {
  const { trace } = run;
  let text = '';
  for (let n = 0; trace && n < Math.min(expanded, LONGEST_ORDER); n++) {
    const take = trace.event(trace.takeIndex(n));
    const round = take.parent === undefined && trace.round(take.index);
    if (n > 0) text += round ? ' | ' : ', ';
    text += (round ? `≤ ${boundText(round.bound, w)}: ` : '') + w.name(take.place);
  }
  return expanded > LONGEST_ORDER ? `${text}, …` : text;
}
