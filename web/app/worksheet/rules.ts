// The rules in force, in enough detail that there is only one right answer.
import {
  DIRECTIONS,
  type Direction,
  type Options,
  type Place,
  type Rules,
  type Side,
  TRAITS,
  type Trace,
} from '../../engine';
import { COSTED_TILES, symbolOf } from '../../engine/grid/tiles';
import { placeName, usesHeuristic, type Wording } from '../../narration/wording';
import type { Run } from '../../playback/run';
import { type GridScene, goalsOf } from '../../scene/scene';
import type { WorksheetText } from './messages';

const READING_ORDER: Direction[] = ['up-left', 'up', 'up-right', 'left', 'right', 'down-left', 'down', 'down-right'];

function heuristicRule(trace: Trace<Place>, side: Side, w: Wording): string {
  const weight = trace.rules.heuristic[side]?.weight ?? 1;
  return weight === 1 ? w.estimate(trace, side) : `${weight} × (${w.estimate(trace, side)})`;
}

function jumpRules({ moves, cornerCutting }: Options, { jumps }: WorksheetText): string[] {
  return [jumps.all, ...jumps[moves === 4 ? 'four' : cornerCutting === 'never' ? 'eight' : 'cutting']];
}

function movesRule({ neighbours }: Rules, w: Wording, t: WorksheetText): string {
  const { moves, cornerCutting, diagonalCost } = w.options;
  const [straight, diagonal] = [w.cost(1), w.cost(diagonalCost, 3)];
  const corners = moves === 8 ? ` ${t.corners[cornerCutting]}` : '';
  if (neighbours === 'listed')
    return (moves === 4 ? t.fourMoves(straight) : t.eightMoves(straight, diagonal)) + corners;
  const order = neighbours === 'reverse' ? DIRECTIONS.toReversed() : neighbours === 'name' ? READING_ORDER : neighbours;
  const names = order.filter((way) => moves === 8 || !way.includes('-')).map((way) => t.directions[way]);
  return t.orderedMoves(names.join(', '), straight, moves === 8 ? diagonal : undefined) + corners;
}

function tileRule(scene: GridScene, w: Wording, t: WorksheetText): string | false {
  const has = (symbols: string): boolean =>
    scene.rows.some((row) => [...symbols].some((symbol) => row.includes(symbol)));
  const costs = COSTED_TILES.filter((tile) => has(symbolOf(tile))).map(
    (tile) => `${w.m.tile(tile)} ${symbolOf(tile)} × ${scene.costs[tile]}`,
  );
  if (has('123456789')) costs.push(t.groundRule);
  return costs.length > 0 && t.tileCosts(costs.join(', '));
}

/** What the task is, what a move costs, and what h is. */
function spaceRules(
  { scene, options, landmarks }: Run,
  trace: Trace<Place>,
  w: Wording,
  t: WorksheetText,
): (string | false | undefined)[] {
  const { rules } = trace;
  const algorithm = w.m.algorithms[options.algorithm];
  const h = usesHeuristic(options) && (rules.heuristic[0] ?? false);
  if (scene.graph) {
    return [
      t.graphTask(algorithm, scene.start, scene.goal.join(w.m.or)),
      t.neighbours[typeof rules.neighbours === 'string' ? rules.neighbours : 'listed'],
      h && (h.kind === 'table' ? t.table(h.weight) : 'h = 0.'),
    ];
  }
  return [
    t.task(algorithm, placeName(scene.start), goalsOf(scene).map(placeName).join(w.m.or)),
    movesRule(rules, w, t),
    tileRule(scene, w, t),
    h && t.heuristic(heuristicRule(trace, 0, w)),
    landmarks && t.landmarks(landmarks.map(placeName).join(', ')),
    h && scene.otherGoals && t.nearestGoal,
  ];
}

/** What becomes of a second way to a place. */
function revisitRules({ options }: Run, { revisit, skipsCycles }: Rules, t: WorksheetText): string[] {
  if (revisit === 'always') return [skipsCycles ? t.skipCycles : t.treeSearch];
  const { list, hasBeam } = TRAITS[options.algorithm];
  const whileOpen = hasBeam ? t.keepFirst : list === 'sorted' ? t.keepCheaper : t.lists[list];
  return [`${whileOpen} ${revisit === 'reopen' ? t.reopening : t.closedIsFinal}`];
}

export function rulesInForce(run: Run, trace: Trace<Place>, w: Wording, t: WorksheetText): string[] {
  const { rules } = trace;
  const { order, reopens, expands, heuristic, deepens, beamWidth, goalTest } = rules;
  return [
    ...spaceRules(run, trace, w, t),
    rules.revisit !== 'always' && t.expanding,
    expands === 'any-angle' && t.anyAngle,
    deepens && t.rounds[deepens],
    t.order(order.map((key) => t.sortKeys[key])),
    beamWidth && t.beam(beamWidth),
    ...revisitRules(run, rules, t),
    ...(expands === 'jumps' ? jumpRules(run.options, t) : []),
    heuristic.length > 1 ? t.bothWays(heuristicRule(trace, 1, w), reopens) : t.stop[goalTest],
  ].filter((rule) => typeof rule === 'string');
}
