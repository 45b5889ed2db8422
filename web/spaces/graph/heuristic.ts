// A graph's h is its table, which is made for one goal, or the straight line, which serves any.
import { type Options, TRAITS } from '../../engine';
import type { Messages } from '../../messages/en';
import { type SearchRun, usesHeuristic } from '../../playback/run';
import { memo } from '../../scene/memo';
import { optionsOfBoards } from '../../scene/scene';
import { isDrawn } from './area';
import { graphText } from './messages';
import type { GraphData, GraphScene } from './scene';

const GOALS_NAMED = 3;

export const isStraight = ({ heuristic }: Options): boolean => heuristic === 'straight-line';

export const wantsPositions = (scene: GraphScene): boolean => optionsOfBoards(scene).some(isStraight);

export const isPlaced = memo(({ nodes }: GraphData): boolean => nodes.every(({ at }) => at));

/** One that is drawn has those of its drawing. */
export const hasPositions = (graph: GraphData): boolean => isDrawn(graph) || isPlaced(graph);

/** A table shows by its zeros which goals it was made for. Nothing if there is no table. */
const goalsOfTable = memo(({ nodes }: GraphData): ReadonlySet<string> | undefined =>
  nodes.some(({ h }) => h) ? new Set(nodes.flatMap(({ name, h }) => (h ? [] : name))) : undefined,
);

function fitsTable({ graph, goal }: GraphScene): boolean {
  const goals = goalsOfTable(graph);
  return goal.every((name) => goals?.has(name) ?? true);
}

/** A board that was told to do without h still does. */
function withHeuristic(scene: GraphScene, heuristic: Options['heuristic']): GraphScene {
  const changed = (options: Options): Options => (options.heuristic === 'zero' ? options : { ...options, heuristic });
  return { ...scene, options: changed(scene.options), ...(scene.compare && { compare: changed(scene.compare) }) };
}

/** After an edit: a goal that leaves the table behind takes the straight line, and one that comes back the table. */
export function withFittingH(before: GraphScene, next: GraphScene): GraphScene {
  const fits = fitsTable(next);
  const isMoved = `${before.goal}` !== `${next.goal}`;
  if (!isMoved || fits === fitsTable(before) || !hasPositions(next.graph)) return next;
  return withHeuristic(next, fits ? 'auto' : 'straight-line');
}

/** For a graph that has just been opened. A large one with positions and no table is no exercise, and wants a real h. */
export function withUsefulH(scene: GraphScene): GraphScene {
  const { graph } = scene;
  const isBlind = !isDrawn(graph) && isPlaced(graph) && !goalsOfTable(graph);
  return isBlind ? withHeuristic(scene, 'straight-line') : scene;
}

/** After files were added to a graph. A table that came with them is there to be used. */
export const withAddedH = (before: GraphScene, next: GraphScene): GraphScene =>
  goalsOfTable(next.graph) && !goalsOfTable(before.graph) ? withHeuristic(next, 'auto') : withUsefulH(next);

/** Says why the table is not used, if so. */
export function aboutStraightLine({ scene, options }: SearchRun<GraphScene>, m: Messages): string {
  if (!isStraight(options) || !usesHeuristic(options) || fitsTable(scene)) return '';
  const goals = [...(goalsOfTable(scene.graph) ?? [])];
  return graphText(m).tableSetAside(goals.length <= GOALS_NAMED ? goals.join(', ') : '');
}

/** A straight line has more digits than a drawing has room for. */
export const shortH = (options: Options, h: number): number =>
  isStraight(options) ? (h < 100 ? Number(h.toPrecision(3)) : Math.round(h)) : h;

/** A node's h before any weight, if the search has one for it. */
export function estimateOf({ scene, options, analysis }: SearchRun<GraphScene>, node: number): number | undefined {
  if (!usesHeuristic(options) || options.heuristic === 'zero') return undefined;
  if (!isStraight(options)) return scene.graph.nodes[node]?.h;
  const survey = analysis.survey.value;
  const weight = TRAITS[options.algorithm].key === 'f' ? options.weight : 1;
  return survey && 'estimate' in survey && weight > 0 ? (survey.estimate[node] ?? 0) / weight : undefined;
}
