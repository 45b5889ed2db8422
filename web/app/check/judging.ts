// Has the engine judge each interpretation of an answer, and keeps the one that makes most sense.
import { type Options, type Place, type Space, TRAITS } from '../../engine';
import type { Diagnosis, Kind, OrderCheck, PathCheck } from '../../engine/search/verdicts';
import type { Work } from '../../playback/task';
import { markedAs, type Scene } from '../../scene/scene';
import type { Interpretation } from './parsing/interpretation';

export type Judgement = {
  readonly interpretation: Interpretation;
  /** Of an answer that is not right, once it is known. */
  readonly diagnosis?: Diagnosis;
} & (({ readonly kind: 'path' } & PathCheck<Place>) | ({ readonly kind: 'order' } & OrderCheck<Place>));

/** What is asked, and under which board's rules. */
export interface Exercise {
  readonly scene: Scene;
  readonly options: Options;
  readonly kind: Kind;
}

/** Programs differ too much in how two sides take turns, and in what a jump point is. */
export const canCheckOrder = ({ algorithm }: Options): boolean =>
  TRAITS[algorithm].sides === 1 && TRAITS[algorithm].expands === 'steps';

export const isRight = ({ verdict }: Judgement): boolean => verdict === 'cheapest' || verdict === 'right';

/** Of two interpretations, that with the first higher number makes more sense. */
function merits(judgement: Judgement): number[] {
  const { verdict, diagnosis, at = 0 } = judgement;
  const mistakes = diagnosis?.matches[0]?.length ?? Infinity;
  return [Number(isRight(judgement)), -mistakes, Number(verdict !== 'invalid' && verdict !== 'wrong'), at];
}

function isBetter(a: Judgement, b: Judgement): boolean {
  const others = merits(b);
  if (a.interpretation.isLastResort)
    return a.verdict !== 'invalid' && b.verdict === 'invalid' && !b.diagnosis?.matches.length;
  const deciding = merits(a).findIndex((merit, i) => merit !== others[i]);
  return (merits(a)[deciding] ?? 0) > (others[deciding] ?? 0);
}

function* judgeOne(
  space: Space<Place>,
  { scene, options, kind }: Exercise,
  interpretation: Interpretation,
  report: (judgement: Judgement) => void,
): Work<Judgement> {
  const check = space.beginCheck(scene.start, markedAs(scene, 'goal'), interpretation.places, options);
  try {
    const judgement: Judgement =
      kind === 'path'
        ? { kind, interpretation, ...(yield* check.path()) }
        : { kind, interpretation, ...(yield* check.order()) };
    if (isRight(judgement)) return judgement;
    report(judgement);
    return { ...judgement, diagnosis: yield* check.diagnosis(kind) };
  } finally {
    check.cancel();
  }
}

/** Where there is no other interpretation to wait for, it reports the verdict before it looks for mistakes. */
export function* judge(
  space: Space<Place>,
  exercise: Exercise,
  interpretations: readonly Interpretation[],
  report: (judgement: Judgement) => void,
): Work {
  const isSettled = interpretations.filter(({ isLastResort }) => !isLastResort).length === 1;
  let best: Judgement | undefined;
  for (const interpretation of interpretations) {
    if (best && (isRight(best) || (interpretation.isLastResort && best.verdict !== 'invalid'))) break;
    const judgement = yield* judgeOne(space, exercise, interpretation, isSettled && !best ? report : () => {});
    if (!best || isBetter(judgement, best)) best = judgement;
  }
  if (best) report(best);
}
