// The rules in force, in enough detail that there is only one right answer.
import { type Options, type Place, type Rules, TRAITS, type Trace } from '../../engine';
import type { Wording } from '../../narration/wording';
import type { SearchRun } from '../../playback/run';
import { pageKindOf } from '../spaces';
import type { WorksheetText } from './messages';

function jumpRules({ moves, cornerCutting }: Options, { jumps }: WorksheetText): string[] {
  return [jumps.all, ...jumps[moves === 4 ? 'four' : cornerCutting === 'never' ? 'eight' : 'cutting']];
}

/** What becomes of a second way to a place. */
function revisitRules({ options }: SearchRun, { revisit, skipsCycles }: Rules, t: WorksheetText): string[] {
  if (revisit === 'always') return [skipsCycles ? t.skipCycles : t.treeSearch];
  const { list, hasBeam } = TRAITS[options.algorithm];
  const whileOpen = hasBeam ? t.keepFirst : list === 'sorted' ? t.keepCheaper : t.lists[list];
  return [`${whileOpen} ${revisit === 'reopen' ? t.reopening : t.closedIsFinal}`];
}

export function rulesInForce(run: SearchRun, trace: Trace<Place>, w: Wording, t: WorksheetText): string[] {
  const { rules } = trace;
  const { order, reopens, expands, heuristic, deepens, beamWidth, goalTest } = rules;
  return [
    ...pageKindOf(run.scene).worksheet.rules(run, trace, w),
    rules.revisit !== 'always' && t.expanding,
    expands === 'any-angle' && t.anyAngle,
    deepens && t.rounds[deepens],
    t.order(order.map((key) => t.sortKeys[key])),
    beamWidth && t.beam(beamWidth),
    ...revisitRules(run, rules, t),
    ...(expands === 'jumps' ? jumpRules(run.options, t) : []),
    heuristic.length > 1 ? t.bothWays(w.weightedEstimate(trace, 1), reopens) : t.stop[goalTest],
  ].filter((rule) => typeof rule === 'string');
}
