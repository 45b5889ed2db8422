// The sentence for each step. It is in the past tense, because the board and the panels show what the step has left.
// Text between ** is shown bold.
import { type Place, TRAITS, type Trace, type TraceEvent } from '../engine';
import type { Moment } from '../playback/moment';
import { usesHeuristic } from '../playback/run';
import { goalsOf, isSame } from '../scene/scene';
import { describeResult } from './outcome';
import { boundText, type Wording } from './wording';

type Event = TraceEvent<Place>;

const NAMES_TOLD = 6;

const listed = (places: readonly Place[], w: Wording, separator = ', '): string =>
  places
    .slice(0, NAMES_TOLD)
    .map((place) => w.richName(place))
    .join(separator) + (places.length > NAMES_TOLD ? ', …' : '');

/** In a queue or a stack that orders the children of one expansion, whether two entries are such children. */
export const areSiblings = (trace: Trace<Place>, a: Event, b: Event): boolean =>
  ordersSiblings(trace) && trace.cause(a)?.index === trace.cause(b)?.index;

export const ordersSiblings = ({ rules }: Trace<Place>): boolean => rules.order.some((key) => key.endsWith('parent'));

function whyNotRunnerUp(trace: Trace<Place>, take: Event, w: Wording): string {
  const { runnerUp, decidedBy } = take;
  const say = w.m.take;
  if (!runnerUp || !decidedBy || decidedBy === 'alone' || decidedBy === 'priority' || decidedBy === 'depth') return '';
  const other = w.richName(runnerUp.place);
  if (decidedBy === 'low-h') return say.tieByH(other, w.cost(runnerUp.h));
  const isSibling = areSiblings(trace, take, trace.event(runnerUp.index));
  if (!isSibling && TRAITS[w.options.algorithm].list !== 'sorted') return '';
  return say.tie(other, say.lostBy[decidedBy], isSibling, isSame(runnerUp.place, take.place));
}

function whyTaken(trace: Trace<Place>, take: Event, w: Wording): string {
  const { list, key, hasBeam } = TRAITS[w.options.algorithm];
  const say = w.m.take;
  const what = say.expanded(w.richName(take.place));
  if (list !== 'sorted') return (ordersSiblings(trace) ? say.next : say)[list](what);
  const value = `${key} = ${key === 'f' ? w.sum(take.g, take.h) : ''}**${w.amount(take[key])}**`;
  return hasBeam ? say.lowestAtDepth(what, key, value) : say.lowest(what, key, value, w.list(take));
}

/** A cheaper way to a closed node was turned down. With a sound h, that is news only where the rule was chosen. */
function missesCheaper(moment: Moment, event: Event): boolean {
  const { kind, options } = moment.run;
  const isNews = usesHeuristic(options) && (kind.hasArbitraryH || options.revisit === 'never');
  return event.kind === 'closed' && isNews && event.g < (moment.previous(event)?.g ?? 0);
}

function goalAdded(trace: Trace<Place>, event: Event | undefined, w: Wording): string {
  const isLast = event?.index === trace.length - 2 && trace.event(event.index + 1).reason === 'goal-offered';
  return isLast ? w.m.check.goalAdded(w.richName(event.place)) : '';
}

function whatFollowed(moment: Moment, trace: Trace<Place>, take: Event, w: Wording): string[] {
  const say = w.m.take;
  if (take.then === 'settled') return [say.closedByOther];
  if (take.then === 'stop') {
    const { reason, g } = trace.event(trace.length - 1);
    if (reason === 'nearest') return [say.isNearest];
    return [reason === 'goal' ? say.isGoal : say.beatsNothing(w.amount(g))];
  }
  const { checks } = moment;
  const placesOf = (wanted: string): string =>
    listed(
      checks.filter(({ kind }) => kind === wanted).map(({ place }) => place),
      w,
    );
  const told = (event?: Event): string => (event ? describeEvent(moment, trace, event, w) : '');
  const [over, dropped] = [placesOf('over-bound'), placesOf('drop')];
  return [
    take.then === 'cut' ? say.cut : '',
    told(checks.findLast((event) => event.kind === 'reopen' || event.kind === 'meet' || missesCheaper(moment, event))),
    over && say.overBound(over),
    dropped && w.m.check.drop(dropped, w.options.beamWidth),
    moment.grain === 'expansion' && trace.kindAt(moment.count) === 'round' ? told(trace.event(moment.count)) : '',
    goalAdded(trace, checks.at(-1), w),
  ];
}

const joined = (...sentences: string[]): string => sentences.filter(Boolean).join(' ');

function describeEvent(moment: Moment, trace: Trace<Place>, event: Event, w: Wording): string {
  const say = w.m.check;
  const { expands, hasBeam, deepens } = TRAITS[w.options.algorithm];
  const cell = w.richName(event.place);
  const g = w.amount(event.g);
  const previous = moment.previous(event);
  const known = w.amount(previous?.g ?? 0);
  switch (event.kind) {
    case 'take':
      return joined(
        whyTaken(trace, event, w),
        w.shown.countStart && event.parent === undefined && event.side === 0 ? w.m.take.paidStart(g) : '',
        w.words.remark?.(event, w.cost) ?? '',
        whyNotRunnerUp(trace, event, w),
        ...whatFollowed(moment, trace, event, w),
      );
    case 'add': {
      const cause = trace.cause(event);
      if (!cause) return say.origin(cell);
      const before = cause.g;
      const numbers = w.numbers(event).replace(g, w.sum(before, event.g - before) + g);
      const added = previous
        ? say.again(cell, numbers)
        : say.add[expands](cell, numbers, w.list(event), w.richName(cause.place));
      return joined(added, goalAdded(trace, event, w));
    }
    case 'improve':
    case 'reopen':
    case 'no-better':
      return say[event.kind](cell, g, known);
    case 'closed':
      if (trace.rules.reopens) return say['no-better'](cell, g, known);
      return missesCheaper(moment, event) ? say.final(cell, g, known) : say.closed(cell);
    case 'seen':
      return say[hasBeam ? 'firstStands' : 'seen'](cell);
    case 'over-bound':
      return say[event.kind](cell, `f = ${w.sum(event.g, event.h)}**${w.cost(event.f)}**`);
    case 'drop':
      return say.drop(cell, w.options.beamWidth);
    case 'round':
      return say.round[deepens ?? 'cost'](boundText(event.bound, w));
    case 'meet':
      return say.meet(cell, g);
    case 'stop':
      return describeResult(moment.run, w);
    default:
      return say[event.kind](cell);
  }
}

export function narrate(moment: Moment, w: Wording): string {
  const { run, subject } = moment;
  const { scene, trace, refusal, options } = run;
  if (refusal) return refusal.say(w.m.engine);
  const impossible = w.words.whyImpossible?.(run, w.m);
  if (impossible) return impossible;
  // A large map has its result some time before its trace.
  if (moment.phase === 'after') return describeResult(run, w);
  if (!trace || !subject) {
    const name = w.m.algorithms[options.algorithm];
    const [start, goal] = w.words.ends?.(scene, w.m) ?? [w.richName(scene.start), listed(goalsOf(scene), w, w.m.or)];
    return scene.floods ? w.m.beforeFlood(name, start) : w.m.before(name, start, goal);
  }
  const remark = subject.kind === 'take' ? '' : (w.words.remark?.(subject, w.cost) ?? '');
  const sentence = joined(describeEvent(moment, trace, subject, w), remark);
  const round = subject.kind !== 'round' && trace.round(subject.index);
  if (round) return `${w.m.bound(boundText(round.bound, w))}: ${sentence}`;
  return TRAITS[options.algorithm].sides === 2 ? `${w.m.sides[subject.side]}: ${sentence}` : sentence;
}
