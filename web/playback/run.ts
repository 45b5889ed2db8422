import { type Options, type Place, type Point, type SearchResult, TRAITS, type Trace } from '../engine';
import { EngineError } from '../engine/api/errors';
import { DEFAULT_OPTIONS } from '../engine/api/options';
import { usesHeuristic } from '../narration/wording';
import { markedAs, type SceneOf } from '../scene/scene';
import type { Appraisal } from './heuristic-report';
import type { Mirror } from './mirror';
import { refusalIn } from './refusal';
import { inSlices, type Work } from './task';

/** What is known so far of one board's search of one scene. */
export interface Run<P extends Place = Place> {
  readonly scene: SceneOf<P>;
  readonly options: Options;
  readonly appraisal: Appraisal;
  readonly result?: SearchResult<P>;
  /** A cheapest path, where the search did not find one. */
  readonly cheaper?: SearchResult<P>;
  /** The cheapest path along the grid, where the search went at any angle and cost no more. */
  readonly alongGrid?: SearchResult<P>;
  /** Those that h used. */
  readonly landmarks?: readonly Point[];
  readonly trace?: Trace<P>;
  /** Why the engine would not search. */
  readonly refusal?: EngineError;
}

export const usesLandmarks = ({ scene, options }: Run): boolean =>
  options.heuristic === 'landmarks' && !options.formula && !scene.graph && !scene.floods && usesHeuristic(options);

/** The same moves, under rules that promise a cheapest path. A graph's h may be anything, so it is left out. */
const exactly = ({ scene, options: { moves, cornerCutting, diagonalCost } }: Run): Options => ({
  ...DEFAULT_OPTIONS,
  ...(scene.graph ? { algorithm: 'dijkstra' } : { moves, cornerCutting, diagonalCost }),
});

/** Reports the run once it has its result, and returns it complete. */
export function* complete(run: Run, mirror: Mirror, report: (run: Run) => void): Work<Run> {
  const { scene, options, appraisal } = run;
  const [start, goal] = [scene.start, markedAs(scene, 'goal')];
  try {
    const space = mirror.spaceFor(scene);
    const guarantee = appraisal.guarantee.value;
    const survey = guarantee.startsWith('depends') && appraisal.survey.value;
    if (survey instanceof EngineError) return { ...run, refusal: survey };

    // Untraced first: it is several times faster, so a dragged marker re-routes live on a large map.
    const result = yield* inSlices(space.beginSearch(start, goal, options));
    const mayBeCheaper = guarantee !== 'shortest' && result.status === 'found';
    const best = mayBeCheaper ? yield* inSlices(space.beginSearch(start, goal, exactly(run))) : result;
    // A graph's costs are exact, and may be tiny.
    const margin = scene.graph ? 0 : 1e-6;
    const isAnyAngle = mayBeCheaper && TRAITS[options.algorithm].expands === 'any-angle';
    // The search has built the tables, in slices, unless it ended before it began.
    const hasLandmarks = scene.rows && usesLandmarks(run) && !result.status.endsWith('blocked');
    const solved = {
      ...run,
      result,
      ...(best.cost < result.cost - margin ? { cheaper: best } : isAnyAngle && { alongGrid: best }),
      ...(hasLandmarks && { landmarks: mirror.gridFor(scene).landmarks(options) }),
    };
    report(solved);

    const traced = space.beginTrace(start, goal, { ...options, smooth: false });
    // A look-up brings the trace's index up to date. Left to the first drawing, that would hold the page up.
    yield* inSlices(traced, () => traced.trace.reached(0));
    return { ...solved, trace: traced.trace };
  } catch (error) {
    return { ...run, refusal: refusalIn(error) };
  }
}
