// What a search promised, and what it came to.
import { TRAITS } from '../engine';
import { isRefusal } from '../engine/api/options';
import type { Moment } from '../playback/moment';
import type { Run } from '../playback/run';
import { boundText, placeName, richName, type Wording } from './wording';

const FAULTS_TOLD = 3;
const LONGEST_ORDER = 200;

/** The cost against the cheapest. */
export function describeVerdict({ result, cheaper, alongGrid }: Run, w: Wording, isDrawn = true): string {
  if (result?.status !== 'found') return '';
  const [cost, steps] = [w.cost(result.cost), result.path.length - 1];
  const dashed = isDrawn ? w.m.result.dashed : '';
  if (alongGrid) return w.m.result.anyAngle(cost, steps, w.cost(alongGrid.cost) + dashed);
  if (!cheaper) return w.m.result.isCheapest(cost, steps);
  // Infinite where the cheapest costs nothing, and then left unsaid.
  const percent = (100 * (result.cost - cheaper.cost)) / cheaper.cost;
  const rounded = percent < 1 ? Number(percent.toPrecision(1)) : Math.round(percent);
  return w.m.result.over(cost, steps, rounded, w.cost(cheaper.cost) + dashed);
}

/** `isDrawn`: the board beside it shows a cheaper path, if there is one. */
export function describeResult(run: Run, w: Wording, isDrawn = true): string {
  if (!run.result) return '';
  const { status, path, cost, expanded } = run.result;
  const say = w.m.result;
  const work = say.work(w.m.algorithms[run.options.algorithm], expanded);
  if (status === 'found') return `${say.found} ${describeVerdict(run, w, isDrawn)} ${work}`;
  if (status === 'partial') return `${say.partial(richName(path.at(-1) ?? run.scene.start), w.cost(cost))} ${work}`;
  if (status === 'limit') {
    const { trace, options } = run;
    const ranOut = trace ? trace.event(trace.length - 1).reason === 'exhausted' : TRAITS[options.algorithm].hasBeam;
    return `${ranOut ? say.beamEmpty : say.limit} ${work}`;
  }
  if (status !== 'unreachable') return say[status];
  return `${run.scene.floods ? say.flooded : say.unreachable} ${expanded > 0 ? work : say.cutOff}`;
}

/** Plain text. On a graph it says where h is at fault. */
export function describeGuarantee({ scene: { graph }, appraisal }: Run, w: Wording): string {
  const { m } = w;
  const guarantee = appraisal.guarantee.value;
  const text = isRefusal(guarantee) ? m.engine[guarantee] : m.guarantees[guarantee];
  const survey = graph && ['overestimates', 'weighted', 'inconsistent'].includes(guarantee) && appraisal.survey.value;
  if (!graph || !survey || !('overestimated' in survey)) return text;
  const at = (values: Float64Array, node: string): number =>
    values[graph.nodes.findIndex(({ name }) => name === node)] ?? 0;
  const faults = survey.overestimated
    .slice(0, FAULTS_TOLD)
    .map((node) => m.faults.overestimate(node, w.cost(at(survey.estimate, node)), w.cost(at(survey.remaining, node))));
  if (survey.overestimated.length > FAULTS_TOLD) faults.push('…');
  const edge = guarantee === 'inconsistent' && graph.edges[survey.inconsistentEdges[0] ?? -1];
  if (edge) {
    const drop = at(survey.estimate, edge.from) - at(survey.estimate, edge.to);
    const [from, to] = drop > 0 ? [edge.from, edge.to] : [edge.to, edge.from];
    faults.push(m.faults.inconsistency(from, to, w.cost(Math.abs(drop)), w.cost(edge.cost)));
  }
  return faults.length > 0 ? `${text} (${faults.join('; ')})` : text;
}

/** Plain text: what has been taken so far, as in "S, A", or with each round's bound "≤ 0: S | ≤ 1: S, A". */
export function orderOfExpansion({ run, expanded }: Moment, w: Wording): string {
  const { trace } = run;
  let text = '';
  for (let n = 0; trace && n < Math.min(expanded, LONGEST_ORDER); n++) {
    const take = trace.event(trace.takeIndex(n));
    const round = take.parent === undefined && trace.round(take.index);
    if (n > 0) text += round ? ' | ' : ', ';
    text += (round ? `≤ ${boundText(round.bound, w)}: ` : '') + placeName(take.place);
  }
  return expanded > LONGEST_ORDER ? `${text}, …` : text;
}
