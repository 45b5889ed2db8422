import { type Grain, lastStep, Moment, stepOf } from './moment';
import type { Workspace } from './workspace';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 16];
/** At 1×, a short search runs slowly enough to follow and a long one still ends soon. */
const STEPS_A_SECOND = 10;
const LONGEST_SECONDS = 12;

/** The one clock of all boards. It owns no timer: whoever draws frames calls `tick`. */
export class Playback {
  isPlaying = false;
  speed = 1;
  #grain: Grain = 'expansion';
  /** Fractional while playing. Infinity stays at the end, however the scene changes. */
  #position = 0;
  #owesFinish = false;
  #moments: Moment[] = [];
  readonly #workspace: Workspace;
  readonly #onFinish: () => void;

  constructor(workspace: Workspace, onFinish: () => void) {
    this.#workspace = workspace;
    this.#onFinish = onFinish;
  }

  get grain(): Grain {
    return this.#grain;
  }

  /** Keeps the place in the first board's search. */
  set grain(grain: Grain) {
    const [moment] = this.moments;
    const trace = moment?.run.trace;
    if (trace && moment.phase === 'during') this.#position = stepOf(trace, grain, moment.count - 1);
    else if (moment?.phase === 'after') this.#position = Infinity;
    this.#grain = grain;
  }

  get steps(): number {
    return Math.max(...this.#workspace.runs.map((run) => lastStep(run, this.#grain)));
  }

  get step(): number {
    return Math.min(Math.floor(this.#position), this.steps);
  }

  /** One for each board. They stay the same objects until something changes, so views can skip work. */
  get moments(): Moment[] {
    const step = Math.floor(this.#position);
    this.#moments = this.#workspace.runs.map((run, board) => {
      const last = this.#moments[board];
      const moment = new Moment(run, this.#grain, step);
      const isSame = last?.run === run && last.step === step && last.grain === moment.grain;
      return isSame && last.count === moment.count && last.phase === moment.phase ? last : moment;
    });
    return this.#moments;
  }

  play(): void {
    if (this.#position === Infinity) this.#position = 0;
    this.isPlaying = this.#owesFinish = true;
    this.#workspace.search();
    this.settle();
  }

  pause(): void {
    this.isPlaying = false;
  }

  seek(step: number): void {
    this.pause();
    const target = Math.max(0, Math.floor(step) || 0);
    if (target === 0) this.#workspace.cancel();
    else this.#workspace.search();
    this.#owesFinish = this.#position !== Infinity || target < this.steps;
    this.#position = target;
    this.settle();
  }

  tick(seconds: number): void {
    if (!this.isPlaying || this.#workspace.isSearching) return;
    this.#position += seconds * this.speed * Math.max(STEPS_A_SECOND, this.steps / LONGEST_SECONDS);
    this.settle();
  }

  /** A finished search follows the edit. One that was under way no longer applies. */
  sceneChanged(): void {
    this.pause();
    if (this.#position === Infinity) this.#workspace.search();
    else this.#position = 0;
  }

  /** Notices that the end has been reached. */
  settle(): void {
    if (!this.#workspace.job?.isDone || this.#position < this.steps) return;
    this.pause();
    if (this.steps === 0) return;
    this.#position = Infinity;
    if (!this.#owesFinish) return;
    this.#owesFinish = false;
    this.#onFinish();
  }
}
