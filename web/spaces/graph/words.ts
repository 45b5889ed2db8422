// How sentences speak of a graph.

import { numberText } from '../../diagram/measures';
import type { GraphSurvey, Guarantee } from '../../engine';
import type { Messages } from '../../messages/en';
import { memo } from '../../scene/memo';
import type { SpaceWords, WriteCost } from '../../scene/space-model';
import { isStraight, shortH } from './heuristic';
import { GRAPH_MESSAGES } from './messages';
import type { GraphData, GraphScene } from './scene';

const FAULTS_TOLD = 3;
const MOST_DECIMALS = 15;

/** At least three, as many as the drawing gives any cost or h, and two digits of each, as marking drops the last. */
const decimalsOf = memo(({ nodes, edges }: GraphData): number => {
  const values = new Set([...edges.map(({ cost }) => cost), ...nodes.map(({ h = 0 }) => h)]);
  let decimals = 3;
  for (const value of values) {
    const shown = Number(numberText(value));
    const areEnough = (): boolean => Number(shown.toFixed(decimals)) === shown && (shown || 1) * 10 ** decimals >= 10;
    while (decimals < MOST_DECIMALS && !areEnough()) decimals++;
  }
  return decimals;
});

function faults(
  { graph }: GraphScene,
  survey: GraphSurvey,
  guarantee: Guarantee,
  m: Messages,
  cost: WriteCost,
): string[] {
  const at = (values: Float64Array, node: string): number =>
    values[graph.nodes.findIndex(({ name }) => name === node)] ?? 0;
  const told = survey.overestimated
    .slice(0, FAULTS_TOLD)
    .map((node) => m.faults.overestimate(node, cost(at(survey.estimate, node)), cost(at(survey.remaining, node))));
  if (survey.overestimated.length > FAULTS_TOLD) told.push('…');
  const edge = guarantee === 'inconsistent' && graph.edges[survey.inconsistentEdges[0] ?? -1];
  if (!edge) return told;
  const drop = at(survey.estimate, edge.from) - at(survey.estimate, edge.to);
  const [from, to] = drop > 0 ? [edge.from, edge.to] : [edge.to, edge.from];
  return [...told, m.faults.inconsistency(from, to, cost(Math.abs(drop)), cost(edge.cost))];
}

export const graphWords: SpaceWords<GraphScene> = {
  messages: GRAPH_MESSAGES,
  decimals: ({ graph }) => decimalsOf(graph),
  name: (name) => name,
  abridge: ({ place, g, h }) => ({ name: place, g, h }),
  faults,
  onBoard: ({ options }) =>
    isStraight(options)
      ? { ...graphWords, abridge: ({ place, g, h }) => ({ name: place, g, h: shortH(options, h) }) }
      : undefined,
};
