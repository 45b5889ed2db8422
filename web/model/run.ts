import type { Grid, Guarantee, Options, SearchResult, Survey, Trace } from '../engine';
import { cellCount, type Scene } from '../scene/scene';
import { inSlices, type Work } from './job';

/** A survey cannot be sliced, so it is kept to maps where it takes a few frames at most. */
export const MAX_SURVEY_CELLS = 512 * 512;

/** One board's search of one scene. The fields fill in as the work goes on. */
export class Run {
  result: SearchResult | undefined;
  trace: Trace | undefined;
  /** A true shortest path, where the search did not find one. */
  shorter: SearchResult | undefined;
  error: unknown;
  #survey: Survey | undefined;
  #guarantee: Guarantee | undefined;
  readonly #grid: () => Grid;

  constructor(
    readonly scene: Scene,
    readonly options: Options,
    grid: () => Grid,
  ) {
    this.#grid = grid;
  }

  get survey(): Survey | undefined {
    if (this.error || cellCount(this.scene) > MAX_SURVEY_CELLS) return undefined;
    try {
      this.#survey ??= this.#grid().survey(this.scene.goal, this.options);
    } catch (error) {
      this.error = error;
    }
    return this.#survey;
  }

  /** The engine's guarantee, with a formula judged by its survey where there is one. */
  get guarantee(): Guarantee {
    this.#guarantee ??= this.#grid().guarantee(this.options);
    const survey = this.#guarantee === 'depends-on-formula' && this.survey;
    if (!survey) return this.#guarantee;
    return survey.overestimates.includes(1) ? 'overestimates' : 'shortest';
  }

  *work(): Work {
    const { start, goal } = this.scene;
    try {
      const grid = this.#grid();
      const isShortest = this.guarantee === 'shortest';
      if (this.error || this.trace) return;
      // Untraced first: it is several times faster, so a dragged marker re-routes live on a large map.
      this.result = yield* inSlices(grid.beginSearch(start, goal, this.options));
      if (!isShortest && this.result.status === 'found') {
        const exact = { ...this.options, algorithm: 'astar', heuristic: 'auto', weight: 1, formula: '' } as const;
        const best = yield* inSlices(grid.beginSearch(start, goal, exact));
        if (best.cost < this.result.cost - 1e-6) this.shorter = best;
      }
      const traced = grid.beginTrace(start, goal, this.options);
      yield* inSlices(traced);
      this.trace = traced.trace;
    } catch (error) {
      this.error = error;
    }
  }
}
