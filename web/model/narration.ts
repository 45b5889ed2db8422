// The sentence for each step. Text between ** is shown bold.
import { DEFAULT_OPTIONS, type Options, type Point, type TraceEvent } from '../engine';
import type { Messages } from '../messages/en';
import { differences, isSame, type Scene, tileAt } from '../scene/scene';
import { TRAITS } from './algorithms';
import { type CellInfo, type Moment, stepOf } from './moment';
import type { Run } from './run';
import { cellName, describeError, diagonalName, type Wording } from './wording';

function whyTaken(moment: Moment, take: TraceEvent, w: Wording): string {
  const { list, key } = TRAITS[moment.run.options.algorithm];
  const say = w.m.take;
  const cell = cellName(take.cell);
  if (list !== 'sorted') return say[list](cell);

  const [, rival] = moment.openAfter(take.index).filter(({ side }) => side === take.side);
  const reason = say[key](cell, w.cost(take.g), w.cost(take.h), w.cost(take.f), w.equals(take.g, take.h));
  if (rival?.[key] !== take[key]) return reason;
  const other = cellName(rival.cell);
  return `${reason} ${rival.h === take.h ? say.tieByOrder(other) : say.tieByH(other, w.cost(rival.h))}`;
}

function whatFollows(moment: Moment, take: TraceEvent, w: Wording): string {
  const { trace, scene, options, result } = moment.run;
  const say = w.m.take;
  const meeting = trace?.meeting(take.index);
  if (result?.status === 'found' && moment.expanded === trace?.expansions) {
    if (meeting && take.f >= meeting.g) return say.beatsNothing(w.cost(meeting.g));
    if (!meeting && isSame(take.cell, scene.goal)) return say.isGoal;
  }
  const other = trace?.history(take.cell, take.side ? 0 : 1, take.index).at(-1);
  if (other?.kind === 'take' && !options.formula) return say.closedByOther;
  const notable = moment.checks.findLast(({ kind }) => kind === 'reopen' || kind === 'meet');
  return notable ? describeCheck(moment, notable, w) : '';
}

function describeCheck(moment: Moment, event: TraceEvent, w: Wording): string {
  const say = w.m.check;
  const cell = cellName(event.cell);
  const g = w.cost(event.g);
  const known = w.cost(moment.previous(event)?.g ?? 0);
  switch (event.kind) {
    case 'take':
      return `${whyTaken(moment, event, w)} ${whatFollows(moment, event, w)}`;
    case 'add': {
      const before = moment.parentOf(event)?.g ?? 0;
      const step = event.g - before;
      const numbers = w.numbers(event).replace(g, `${w.cost(before)} + ${w.cost(step)} ${w.equals(before, step)} ${g}`);
      return (moment.run.options.algorithm === 'jps' ? say.jump : say.add)(cell, numbers);
    }
    case 'improve':
    case 'reopen':
    case 'no-better':
      return say[event.kind](cell, g, known);
    case 'meet':
      return say.meet(cell, g);
    default:
      return say[event.kind](cell);
  }
}

export function describeResult({ result }: Run, w: Wording): string {
  if (!result) return '';
  const { status, path, cost, expanded } = result;
  const end = path.at(-1);
  if (!end) return w.m.result[status as 'unreachable' | 'start-blocked' | 'goal-blocked'](expanded);
  const figures = w.m.result.figures(w.cost(cost), path.length - 1, expanded);
  return `${status === 'found' ? w.m.result.found : w.m.result.partial(cellName(end))} ${figures}`;
}

/** The cost against the true shortest. */
export function describeVerdict({ result, shorter, trace }: Run, w: Wording): string {
  if (!trace || result?.status !== 'found') return '';
  if (!shorter) return w.m.result.isShortest;
  const percent = (100 * (result.cost - shorter.cost)) / shorter.cost;
  const rounded = percent < 1 ? Number(percent.toPrecision(1)) : Math.round(percent);
  return w.m.result.over(w.cost(result.cost), rounded, w.cost(shorter.cost));
}

export function narrate(moment: Moment, w: Wording): string {
  const { run, subject } = moment;
  if (run.error) return describeError(w.m, run.error);
  if (moment.phase === 'after') return `${describeResult(run, w)} ${describeVerdict(run, w)}`.trim();
  if (!subject) return w.m.before(w.m.algorithms[run.options.algorithm]);
  const sentence = describeCheck(moment, subject, w).trim();
  return run.trace?.reached(1) ? `${w.m.sides[subject.side]}: ${sentence}` : sentence;
}

/** A cell's place, tile, state and numbers. */
export function describeCell(scene: Scene, cell: Point, info: CellInfo | undefined, w: Wording): string {
  const { m } = w;
  return [
    cellName(cell),
    isSame(cell, scene.start) && m.markers.start,
    isSame(cell, scene.goal) && m.markers.goal,
    m.tile(tileAt(scene, cell)),
    info && m.states[info.state],
    info?.label?.side === 1 && m.sides[1],
    info?.label && w.numbers(info.label),
  ]
    .filter(Boolean)
    .join(', ');
}

/** When a cell was opened, improved and closed, and where it was reached from. */
export function describeHistory(moment: Moment, cell: Point, w: Wording): string {
  const { trace } = moment.run;
  const info = moment.info(cell);
  if (!trace || !info?.label) return '';
  const parent = moment.parentOf(info.label);
  const changes = info.history
    .slice(-8)
    .map(({ kind, index }) => w.m.changedAt(kind, stepOf(trace, moment.grain, index)));
  return [...changes, ...(parent ? [w.m.parent(cellName(parent.cell))] : [])].join(' · ');
}

/** The settings, other than the algorithm, that differ from `base`. */
export function describeSettings(m: Messages, options: Options, base: Options = DEFAULT_OPTIONS): string {
  const s = m.settings;
  const { moves, cornerCutting, diagonalCost, heuristic, weight, formula } = differences(options, base);
  return [
    moves && s.ways(moves),
    cornerCutting && `${s.cornerCutting}: ${m.cornerRules[cornerCutting]}`,
    diagonalCost && `${s.diagonalCost}: ${diagonalName(diagonalCost)}`,
    (formula !== undefined || heuristic) && `h: ${options.formula || m.heuristics[options.heuristic]}`,
    weight !== undefined && `${s.weight}: ${weight}`,
  ]
    .filter(Boolean)
    .join(' · ');
}
