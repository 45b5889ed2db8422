// Has the engine judge each interpretation of an answer, and keeps the one that makes most sense.
import { type Options, type Place, type Space, TRAITS } from '../../engine';
import { DEFAULT_OPTIONS, type Heuristic } from '../../engine/api/options';
import type { AnswerCheck } from '../../engine/search/answer-check';
import type { Diagnosis, Kind, OrderCheck, PathCheck } from '../../engine/search/verdicts';
import { usesHeuristic } from '../../playback/run';
import type { Work } from '../../playback/task';
import { markedAs, type Scene } from '../../scene/scene';
import { pageKindOf } from '../spaces';
import type { Reading } from './parsing/answer';
import type { Interpretation } from './parsing/interpretation';

export type Judgement = {
  readonly interpretation: Interpretation;
  /** Of an answer that is not right, or whose printed cost is not, once it is known. */
  readonly diagnosis?: Diagnosis;
  /** The heuristic under which an order is right, where the board's is not one. */
  readonly heuristic?: Heuristic;
  /** Another list in the text, or a plainer reading of the axes, could be meant and would fare otherwise. */
  readonly doubt?: 'list' | 'axes';
} & (({ readonly kind: 'path' } & PathCheck<Place>) | ({ readonly kind: 'order' } & OrderCheck<Place>));

/** What is asked, and under which board's rules. */
export interface Exercise {
  readonly scene: Scene;
  readonly options: Options;
  readonly kind: Kind;
  readonly printedCost?: number | undefined;
}

/** Programs differ too much in how two sides take turns, and in what a jump point is. */
export const canCheckOrder = ({ algorithm }: Options): boolean =>
  TRAITS[algorithm].sides === 1 && TRAITS[algorithm].expands === 'steps';

export const isRight = ({ verdict }: Judgement): boolean => verdict === 'cheapest' || verdict === 'right';
/** It is right, and so is any cost that was printed with it. */
export const isFaultless = (judgement: Judgement): boolean =>
  isRight(judgement) && !(judgement.kind === 'path' && judgement.isCostWrong);

/** Of two interpretations, that with the first higher number makes more sense. */
function merits(judgement: Judgement): number[] {
  const { verdict, diagnosis, at = 0 } = judgement;
  const mistakes = diagnosis?.matches[0]?.length ?? Infinity;
  return [Number(verdict !== 'invalid' && verdict !== 'wrong'), -mistakes, verdict === 'costlier' ? 0 : at];
}

function isBetter(a: Judgement, b: Judgement): boolean {
  const others = merits(b);
  if (a.interpretation.isLastResort)
    return a.verdict !== 'invalid' && b.verdict === 'invalid' && !b.diagnosis?.matches.length;
  const deciding = merits(a).findIndex((merit, i) => merit !== others[i]);
  return (merits(a)[deciding] ?? 0) > (others[deciding] ?? 0);
}

/** A check holds a whole search in the engine's memory, so only the latest is kept. A diagnosis goes on from it. */
class Examiner {
  #latest: { exercise: Exercise; interpretation: Interpretation; check: AnswerCheck<Place> } | undefined;

  constructor(readonly space: Space<Place>) {}

  *verdictOn(exercise: Exercise, interpretation: Interpretation): Work<Judgement> {
    const check = this.#checkOf(exercise, interpretation);
    return exercise.kind === 'path'
      ? { kind: 'path', interpretation, ...(yield* check.path()) }
      : { kind: 'order', interpretation, ...(yield* check.order()) };
  }

  *diagnosed(exercise: Exercise, judgement: Judgement): Work<Judgement> {
    if (isFaultless(judgement)) return judgement;
    return {
      ...judgement,
      diagnosis: yield* this.#checkOf(exercise, judgement.interpretation).diagnosis(exercise.kind),
    };
  }

  release(): void {
    this.#latest?.check.cancel();
  }

  #checkOf(exercise: Exercise, interpretation: Interpretation): AnswerCheck<Place> {
    if (this.#latest?.exercise === exercise && this.#latest.interpretation === interpretation)
      return this.#latest.check;
    this.release();
    const { scene, options, printedCost } = exercise;
    const check = this.space.beginCheck(
      scene.start,
      markedAs(scene, 'goal'),
      interpretation.places,
      options,
      printedCost,
    );
    this.#latest = { exercise, interpretation, check };
    return check;
  }
}

/** One that overestimates under these moves is a mistake, and not another way to be right. */
function otherHeuristics(space: Space<Place>, { scene, options, kind }: Exercise): Heuristic[] {
  if (kind !== 'order' || !usesHeuristic(options)) return [];
  const { moves, diagonalCost, cornerCutting } = options;
  const isAdmissible = (heuristic: Heuristic): boolean =>
    space.guarantee({ ...DEFAULT_OPTIONS, moves, diagonalCost, cornerCutting, heuristic }) !== 'overestimates';
  // Greedy search with no estimate would allow almost any order.
  const usual = (pageKindOf(scene).answers?.heuristics ?? []).filter(
    (each) => each !== 'zero' || TRAITS[options.algorithm].key !== 'h',
  );
  return usual.filter((each) => (each !== options.heuristic || options.formula !== '') && isAdmissible(each));
}

/** The verdict on each interpretation. If one is right, it is the last. */
function* verdictsOn(
  examiner: Examiner,
  exercise: Exercise,
  interpretations: readonly Interpretation[],
): Work<Judgement[]> {
  const verdicts: Judgement[] = [];
  for (const interpretation of interpretations) {
    if (interpretation.isLastResort && verdicts.some(({ verdict }) => verdict !== 'invalid')) break;
    const judgement = yield* examiner.verdictOn(exercise, interpretation);
    verdicts.push(judgement);
    if (isRight(judgement)) return verdicts;
  }
  if (verdicts.some(({ verdict }) => verdict === 'unfinished')) return verdicts;
  for (const heuristic of otherHeuristics(examiner.space, exercise)) {
    const other = { ...exercise, options: { ...exercise.options, heuristic, formula: '' } };
    for (const interpretation of interpretations) {
      const judgement = yield* examiner.verdictOn(other, interpretation);
      if (isRight(judgement)) return [{ ...judgement, heuristic }];
    }
  }
  return verdicts;
}

/** Where there is no other interpretation to wait for, it reports the verdict before it looks for mistakes. */
export function* judge(
  space: Space<Place>,
  exercise: Exercise,
  { interpretations, rivals }: Pick<Reading, 'interpretations' | 'rivals'>,
  report: (judgement: Judgement) => void,
): Work {
  const examiner = new Examiner(space);
  try {
    // The rivals go first, so that the check which is kept is the answer's own.
    const areRivalsRight: boolean[] = [];
    for (const rival of rivals)
      areRivalsRight.push((yield* verdictsOn(examiner, { ...exercise, printedCost: undefined }, rival)).some(isRight));
    const all = yield* verdictsOn(examiner, exercise, interpretations);
    const right = all.find((each) => isRight(each) && !each.interpretation.isLastResort);
    const doubt: Pick<Judgement, 'doubt'> = {
      ...(right && all.some(({ verdict }) => verdict === 'costlier') && { doubt: 'axes' }),
      ...(areRivalsRight.includes(!all.some(isRight)) && { doubt: 'list' }),
    };

    const verdicts = right ? [right] : all;
    let best: Judgement | undefined;
    for (const verdict of verdicts) {
      if (verdicts.length === 1) report({ ...verdict, ...doubt });
      const judgement = yield* examiner.diagnosed(exercise, verdict);
      if (!best || isBetter(judgement, best)) best = judgement;
    }
    if (best) report({ ...best, ...doubt });
  } finally {
    examiner.release();
  }
}
