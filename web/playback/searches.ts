import { computed, effect, type ReadonlySignal } from '@preact/signals-core';
import { ALGORITHMS, type Algorithm, type Place, type SearchResult, TRAITS } from '../engine';
import type { EngineError } from '../engine/api/errors';
import type { History } from '../scene/history';
import { boardsOf, markedAs, type Scene } from '../scene/scene';
import { appraise } from './heuristic-report';
import type { Mirror } from './mirror';
import { refusalIn } from './refusal';
import { complete, type Run } from './run';
import { inSlices, Task } from './task';

/** Each algorithm's result under the first board's other options, as they come in. */
export type Scores = Partial<Record<Algorithm, SearchResult<Place> | EngineError>>;

/** The algorithms that make sense in a scene. */
export const algorithmsFor = ({ graph }: Scene): Algorithm[] =>
  ALGORITHMS.filter((algorithm) => TRAITS[algorithm].spaces.includes(graph ? 'graph' : 'grid'));

function boardsTask(scene: Scene, mirror: Mirror, isAwake: ReadonlySignal<boolean>): Task<readonly Run[]> {
  const first = boardsOf(scene).map((options) => ({
    scene,
    options,
    appraisal: appraise(scene, options, mirror, isAwake),
  }));
  return new Task<readonly Run[]>(first, function* (found, report) {
    let runs = found;
    for (const [board, run] of found.entries()) {
      const replace = (next: Run): void => {
        runs = runs.with(board, next);
        report(runs);
      };
      if (!run.trace) replace(yield* complete(run, mirror, replace));
    }
  });
}

function scoresTask(scene: Scene, mirror: Mirror): Task<Scores> {
  const { start, options } = scene;
  const goal = markedAs(scene, 'goal');
  return new Task<Scores>({}, function* (found, report) {
    const scores = { ...found };
    for (const algorithm of algorithmsFor(scene)) {
      try {
        scores[algorithm] ??= yield* inSlices(
          mirror.spaceFor(scene).beginSearch(start, goal, { ...options, algorithm, smooth: false }),
        );
      } catch (error) {
        scores[algorithm] = refusalIn(error);
      }
      report({ ...scores });
    }
  });
}

/** The searches of the present scene. Each runs only while it is wanted and the element is awake. */
export class Searches {
  readonly boards: ReadonlySignal<Task<readonly Run[]>>;
  readonly scores: ReadonlySignal<Task<Scores>>;

  constructor(
    history: History,
    private readonly mirror: Mirror,
    readonly isAwake: ReadonlySignal<boolean>,
  ) {
    this.boards = computed(() => boardsTask(history.scene, mirror, isAwake));
    this.scores = computed(() => scoresTask(history.scene, mirror));
  }

  /** One for each board. */
  get runs(): readonly Run[] {
    return this.boards.value.findings.value;
  }

  get isDone(): boolean {
    return this.boards.value.isDone.value;
  }

  /** Keeps whichever task `wanted` gives running. */
  keepRunning<Findings>(wanted: () => Task<Findings> | undefined): void {
    const task = computed(wanted);
    effect(() => {
      // Freeing the space ends a search, so it must begin again.
      void this.mirror.releases.value;
      return task.value?.start(this.isAwake);
    });
  }
}
