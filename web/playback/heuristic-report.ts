import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { FlowField, GraphSurvey, Guarantee, Options, Reached, Survey } from '../engine';
import { EngineError } from '../engine/api/errors';
import { goalsOf, markedAs, placeCount, type Scene } from '../scene/scene';
import type { Mirror } from './mirror';
import { orRefusal } from './refusal';

/** A survey or a flow field cannot be sliced, so it is kept to maps where it takes a few frames at most. */
export const MAX_SURVEY_CELLS = 512 * 512;

/** What can be said of one board's options without running its search. Each is worked out when first read. */
export interface Appraisal {
  /** Nothing on a map that is too large, and until the board is awake. */
  readonly survey: ReadonlySignal<Survey | GraphSurvey | EngineError | undefined>;
  /** The engine's guarantee, with a formula judged by its survey where there is one. */
  readonly guarantee: ReadonlySignal<Guarantee>;
  /** Nothing on a graph either. */
  readonly flow: ReadonlySignal<FlowField | undefined>;
  readonly range: ReadonlySignal<readonly Reached[] | undefined>;
}

export function appraise(scene: Scene, options: Options, mirror: Mirror, isAwake: ReadonlySignal<boolean>): Appraisal {
  /** It is kept, even once the board is asleep. */
  function once<T>(work: () => T): ReadonlySignal<T | undefined> {
    let answer: T | undefined;
    return computed(() => {
      if (answer === undefined && isAwake.value) answer = work();
      return answer;
    });
  }
  const isSmall = placeCount(scene) <= MAX_SURVEY_CELLS;
  const survey = once(() => (isSmall ? orRefusal(() => mirror.survey(scene, options)) : undefined));
  const flow = once(() =>
    isSmall && scene.rows ? mirror.gridFor(scene).flowField(goalsOf(scene), options) : undefined,
  );
  const range = once(() => (scene.range ? mirror.gridFor(scene).range(scene.start, scene.range, options) : undefined));
  const guarantee = computed((): Guarantee => {
    const promised = mirror.guarantee(scene, options, markedAs(scene, 'goal'));
    const found = promised.startsWith('depends') && survey.value;
    if (!found || found instanceof EngineError) return promised;
    if (found.overestimates.includes(1)) return 'overestimates';
    return promised === 'depends-on-consistency' && found.inconsistent.some(Boolean) ? 'inconsistent' : 'shortest';
  });
  return { survey, guarantee, flow, range };
}
