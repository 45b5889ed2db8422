import { batch, computed, signal } from '@preact/signals-core';
import type { Engine, FlowField, Guarantee, Options, Place, Space, Survey } from '../engine';
import { History } from '../scene/history';
import { placeCount, type Scene } from '../scene/scene';
import { Crowd } from '../spaces/grid/crowd';
import { Walker } from '../spaces/grid/walker';
import { Mirror } from './mirror';
import { Playback } from './playback';
import { Prediction } from './prediction';
import { Searches } from './searches';

/** A map up to this size is searched as soon as it is seen, so that the timeline knows its length. */
const SEARCHED_AT_SIGHT = 128 * 128;

/** All that one element knows, without any DOM. It is made of signals, so whatever reads it follows it. */
export class Session {
  readonly history: History;
  readonly searches: Searches;
  readonly playback: Playback;
  readonly walker: Walker;
  readonly crowd = new Crowd();
  readonly prediction: Prediction;
  /** Off screen, nothing is searched unless a script asks. */
  readonly isSeen = signal(false);
  readonly isMoving = computed(() => this.playback.isPlaying || this.walker.isWalking || this.#flow !== undefined);
  /** Told where the scoreboard is, or that it has gone. Every algorithm is run only while it is somewhere. */
  readonly showScoresIn = (place: object | undefined): void => {
    this.#showsScores.value = place !== undefined;
  };
  readonly #showsScores = signal(false);
  readonly #mirror: Mirror;
  readonly #askedFor = signal<Scene | undefined>(undefined);
  readonly #isAsked = computed(() => this.#askedFor.value === this.scene);
  readonly #isAwake = computed(() => this.isSeen.value || this.#isAsked.value);
  readonly #isWanted = computed(
    () =>
      this.#isAsked.value ||
      this.playback.needsSearch ||
      this.prediction.mode !== 'off' ||
      placeCount(this.scene) <= SEARCHED_AT_SIGHT,
  );

  /** Without an engine it must never be seen, and serves only to lay an element out. */
  constructor(engine: Engine | undefined, scene: Scene, onFinish: () => void) {
    this.history = new History(scene);
    this.#mirror = new Mirror(engine);
    const searches = new Searches(this.history, this.#mirror, this.#isAwake);
    this.searches = searches;
    this.playback = new Playback(searches, this.isSeen, onFinish);
    this.walker = new Walker(this.history, this.#mirror);
    this.prediction = new Prediction(this.playback);
    searches.keepRunning(() => (this.#isWanted.value ? searches.boards.value : undefined));
    searches.keepRunning(() => (this.#showsScores.value ? searches.scores.value : undefined));
    searches.keepRunning(() => this.walker.planning.value);
  }

  get scene(): Scene {
    return this.history.scene;
  }

  /** What the crowd follows, while it is out. */
  get #flow(): FlowField | undefined {
    return this.crowd.isOut.value ? this.searches.runs[0]?.appraisal.flow.value : undefined;
  }

  get hasEngine(): boolean {
    return this.#mirror.loaded !== undefined;
  }

  get isSearching(): boolean {
    return this.#isWanted.value && this.#isAwake.value && !this.searches.isDone;
  }

  /** The cells that the search under way has expanded. */
  get progress(): number {
    return this.searches.boards.value.progress.value;
  }

  space(): Space<Place> {
    return this.#mirror.spaceFor(this.scene);
  }

  guarantee(options: Options): Guarantee {
    return this.#mirror.guarantee(this.scene, options);
  }

  survey(options: Partial<Options>): Survey {
    return this.#mirror.survey(this.scene, options);
  }

  /** Searches the present scene, whether or not it is on screen. */
  search(): void {
    this.#askedFor.value = this.scene;
  }

  /** Goes back to before the search, and gives up one that is under way. */
  clearSearch(): void {
    batch(() => {
      this.#askedFor.value = undefined;
      this.playback.seek(0);
    });
  }

  /** Shows another map, from its first step and with nothing to undo. */
  load(scene: Scene): void {
    batch(() => {
      this.clearSearch();
      this.walker.dismiss();
      this.history.restart(scene);
    });
  }

  tick(seconds: number): void {
    batch(() => {
      this.playback.tick(seconds);
      this.walker.tick(seconds);
      const [{ scene }, flow] = [this, this.#flow];
      if (flow && scene.rows) this.crowd.tick(seconds, scene, flow);
    });
  }

  /** Frees the engine's memory of a session that is not seen. What was under way is taken up again once it is. */
  release(): void {
    batch(() => {
      this.#askedFor.value = undefined;
      this.#mirror.release();
    });
  }
}
