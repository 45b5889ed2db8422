// The visitor's answer, and what the engine makes of it on the map as it now is.
import { batch, computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals-core';
import type { ElementState } from '../../board/context';
import type { Options, Place } from '../../engine';
import type { EngineError } from '../../engine/api/errors';
import type { Kind } from '../../engine/search/verdicts';
import { refusalIn } from '../../playback/refusal';
import { Task } from '../../playback/task';
import { isSame, optionsOfBoards } from '../../scene/scene';
import type { SpaceModel } from '../../scene/space-model';
import { PAGE_KINDS } from '../spaces';
import { canCheckOrder, type Judgement, judge } from './judging';
import { type Axes, asClicked, graphOf, interpretationsOf, parseAnswer, writeAnswer } from './parsing/answer';
import type { Unreadable } from './parsing/interpretation';

export interface Answer {
  readonly text: string;
  readonly kind: Kind;
  readonly axes: Axes;
  /** What the text was written from, which leaves nothing to be guessed. */
  readonly clicked?: readonly Place[] | undefined;
  readonly clickedOn?: SpaceModel;
}

/** Nothing while the engine is at work. */
type CheckResult = Judgement | EngineError | undefined;

export class Checking {
  readonly answer = signal<Answer>({ text: '', kind: 'path', axes: 'auto' });
  /** The tools that were in hand before clicks on the board began to add to the answer. */
  readonly #laidDown = signal<readonly unknown[] | undefined>(undefined);
  readonly #graph = computed(() => graphOf(this.state.session.scene));
  readonly #moves = computed(() => this.options.moves);
  readonly #parsed = computed(() => {
    const { text, kind } = this.answer.value;
    return text.trim() ? parseAnswer(text, kind, this.#graph.value, this.#moves.value) : undefined;
  });
  readonly #interpretations = computed(() => {
    const [parsed, clicked, { scene }] = [this.#parsed.value, this.clicked, this.state.session];
    if (!parsed || 'reason' in parsed) return [];
    return clicked ? [asClicked(clicked, scene)] : interpretationsOf(parsed, scene, this.answer.value.axes);
  });
  readonly #task = computed(() => (this.board.value === undefined ? undefined : this.#newTask()));

  /** `board` is the one whose rules apply, or nothing while the answer is out of sight. */
  constructor(
    private readonly state: ElementState,
    readonly board: ReadonlySignal<number | undefined>,
  ) {
    const { session } = state;
    session.searches.keepRunning(() => this.#task.value);
    effect(() => {
      const hasTool = this.#tools.some((tool) => tool.value !== 'look');
      if (this.isClicking && (hasTool || board.value === undefined || session.prediction.mode !== 'off'))
        untracked(() => this.setClicking(false));
    });
  }

  get #tools(): Signal<unknown>[] {
    return Object.values(PAGE_KINDS).map((page) => page.tool(this.state.view));
  }

  get options(): Options {
    const { scene } = this.state.session;
    return optionsOfBoards(scene)[this.board.value ?? 0] ?? scene.options;
  }

  /** What was clicked in one kind of space is mere text to another. */
  get clicked(): readonly Place[] | undefined {
    const { clicked, clickedOn } = this.answer.value;
    return clicked?.length && clickedOn === this.state.session.kind ? clicked : undefined;
  }

  get unreadable(): Unreadable | undefined {
    const parsed = this.#parsed.value;
    return parsed && 'reason' in parsed ? parsed : undefined;
  }

  /** Whether the text has pairs of numbers that could be either way round. */
  get hasAxes(): boolean {
    const parsed = this.#parsed.value;
    return !!parsed && 'pairs' in parsed && !parsed.areNamed && !this.clicked;
  }

  get isAtWork(): boolean {
    return this.#task.value?.isDone.value === false;
  }

  get outcome(): CheckResult {
    return this.#task.value?.output.value;
  }

  get judgement(): Judgement | undefined {
    const { outcome } = this;
    return outcome && 'interpretation' in outcome ? outcome : undefined;
  }

  get isClicking(): boolean {
    return this.#laidDown.value !== undefined;
  }

  /** The board's own search is put away, since the answer is drawn in its place. */
  change(changes: Partial<Answer>): void {
    batch(() => {
      this.answer.value = { ...this.answer.value, ...changes };
      this.state.session.prediction.begin('off');
      this.state.session.clearSearch();
    });
  }

  setClicking(isOn: boolean): void {
    const tools = this.#tools;
    const before = this.#laidDown.value;
    batch(() => {
      this.#laidDown.value = isOn ? (before ?? tools.map((tool) => tool.value)) : undefined;
      for (const [i, tool] of tools.entries()) {
        if (isOn) tool.value = 'look';
        else if (before && tool.value === 'look') tool.value = before[i];
      }
      if (isOn) this.change({});
    });
  }

  /** A second click on the last place takes it back. */
  click(place: Place): void {
    const places = this.#places();
    if (isSame(places.at(-1), place)) this.#takeBack();
    else this.#write([...places, place]);
  }

  /** Backspace on a board does so too. */
  handleKey(event: KeyboardEvent): void {
    if (!this.isClicking || event.key !== 'Backspace' || !(event.target as Element).closest('.frame')) return;
    event.preventDefault();
    this.#takeBack();
  }

  #takeBack(): void {
    this.#write(this.#places().slice(0, -1));
  }

  #places(): readonly Place[] {
    return this.clicked ?? (this.judgement?.interpretation ?? this.#interpretations.value[0])?.places ?? [];
  }

  #write(places: readonly Place[]): void {
    this.change({ text: writeAnswer(places), axes: 'auto', clicked: places, clickedOn: this.state.session.kind });
  }

  #newTask(): Task<CheckResult> | undefined {
    const { session } = this.state;
    const exercise = { scene: session.scene, options: this.options, kind: this.answer.value.kind };
    const interpretations = this.#interpretations.value;
    if (interpretations.length === 0 || (exercise.kind === 'order' && !canCheckOrder(exercise.options)))
      return undefined;
    return new Task<CheckResult>(undefined, function* (_, report) {
      try {
        yield* judge(session.spaces.spaceFor(exercise.scene), exercise, interpretations, report);
      } catch (error) {
        report(refusalIn(error));
      }
    });
  }
}
