import { ALGORITHMS, type Algorithm, type Engine, type Grid, type SearchResult } from '../engine';
import { History } from '../scene/history';
import { boardsOf, type Scene, sizeOf } from '../scene/scene';
import { inSlices, Job, type Work } from './job';
import { Run } from './run';

export interface WorkspaceListener {
  sceneChanged(): void;
  /** A long search has done another slice. */
  progressed(): void;
}

/** The scene being edited, its grid in the engine, and its searches, which start only when asked for. */
export class Workspace {
  history: History;
  runs: Run[] = [];
  /** The search for `runs`, once it has been asked for. */
  job: Job | undefined;
  readonly #engine: Engine;
  readonly #listener: WorkspaceListener;
  #mirror: { grid: Grid; scene: Scene | undefined } | undefined;
  #scores: { results: Map<Algorithm, SearchResult | undefined>; job: Job } | undefined;

  constructor(engine: Engine, scene: Scene, listener: WorkspaceListener) {
    this.#engine = engine;
    this.#listener = listener;
    this.history = new History(scene);
    this.#resetRuns();
  }

  get scene(): Scene {
    return this.history.scene;
  }

  get isSearching(): boolean {
    return this.job?.isDone === false;
  }

  /** The engine's copy of the scene. Only the rows that changed are sent again. */
  get grid(): Grid {
    const { scene } = this;
    const { width, height } = sizeOf(scene);
    if (this.#mirror?.grid.width !== width || this.#mirror.grid.height !== height) {
      this.#mirror?.grid.dispose();
      this.#mirror = undefined;
      this.#mirror = { grid: this.#engine.createGrid(width, height), scene: undefined };
    }
    const { grid, scene: mirrored } = this.#mirror;
    if (mirrored === scene) return grid;
    for (const [y, row] of scene.rows.entries()) if (row !== mirrored?.rows[y]) grid.setRow(y, row);
    grid.setCosts(scene.costs);
    this.#mirror.scene = scene;
    return grid;
  }

  /** Every algorithm's result under the first board's other options; nothing for one that refuses. */
  get scores(): ReadonlyMap<Algorithm, SearchResult | undefined> {
    if (!this.#scores) {
      const results = new Map<Algorithm, SearchResult | undefined>();
      this.#scores = { results, job: this.start(this.#scoreAll(results)) };
    }
    return this.#scores.results;
  }

  edit(scene: Scene, gesture?: object): void {
    if (scene !== this.scene) this.change((history) => history.push(scene, gesture));
  }

  /** Begins another document: undo does not lead back to this one. */
  load(scene: Scene): void {
    this.change(() => {
      this.history = new History(scene);
    });
  }

  change(action: (history: History) => void): void {
    const before = this.scene;
    action(this.history);
    if (this.scene === before) return;
    this.#resetRuns();
    this.#listener.sceneChanged();
  }

  search(): void {
    this.job ??= this.start(this.#searchAll());
  }

  start(work: Work): Job {
    return new Job(work, () => this.#listener.progressed());
  }

  cancel(): void {
    this.job?.cancel();
    if (this.isSearching) this.job = undefined;
  }

  /** Frees the engine's memory. It is taken again when next needed. */
  release(): void {
    this.#stopJobs();
    this.#mirror?.grid.dispose();
    this.#mirror = undefined;
  }

  #stopJobs(): void {
    this.cancel();
    this.#scores?.job.cancel();
    this.#scores = undefined;
  }

  #resetRuns(): void {
    this.#stopJobs();
    this.job = undefined;
    this.runs = boardsOf(this.scene).map((options) => new Run(this.scene, options, () => this.grid));
  }

  *#searchAll(): Work {
    for (const run of this.runs) yield* run.work();
  }

  *#scoreAll(results: Map<Algorithm, SearchResult | undefined>): Work {
    const { start, goal, options } = this.scene;
    for (const algorithm of ALGORITHMS) {
      try {
        results.set(algorithm, yield* inSlices(this.grid.beginSearch(start, goal, { ...options, algorithm })));
      } catch {
        results.set(algorithm, undefined);
      }
    }
  }
}
