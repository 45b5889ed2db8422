import { batch, effect, signal, untracked } from '@preact/signals-core';
import type { Point, Search } from '../../engine';
import type { Mirror } from '../../playback/mirror';
import { inSlices, Task } from '../../playback/task';
import type { History } from '../../scene/history';
import { isInside, isSame, sizeOf, tileAt, tileCost } from '../../scene/scene';
import { nearestFree } from './edits';

const CELLS_A_SECOND = 5;

export type Facing = 'up' | 'down' | 'left' | 'right';

interface Figure {
  readonly facing: Facing;
  /** In cells, with fractions. */
  readonly position: Point;
  /** The cell that it is in. */
  readonly standing: Point;
  readonly target: Point;
  /** The centres of the cells to pass, of which `passed` are behind it. */
  readonly route: readonly Point[];
  readonly passed: number;
  readonly isStuck: boolean;
}

/** A figure that walks the engine's paths on a grid. Whoever draws frames calls `tick`. */
export class Walker {
  /** The search for its route. */
  readonly planning = signal<Task<readonly Point[]> | undefined>(undefined);
  readonly #figure = signal<Figure | undefined>(undefined);
  /** The cell that it was making for when it had to plan again. */
  #heading: Point | undefined;

  constructor(
    private readonly history: History,
    private readonly mirror: Mirror,
  ) {
    effect(() => {
      void history.scene;
      untracked(() => this.#replan());
    });
    effect(() => {
      const task = this.planning.value;
      if (task?.isDone.value) untracked(() => this.#follow(task.findings.value));
    });
  }

  /** Nothing until the walker is sent somewhere. */
  get position(): Point | undefined {
    return this.#figure.value?.position;
  }

  get facing(): Facing {
    return this.#figure.value?.facing ?? 'down';
  }

  get ahead(): readonly Point[] {
    const figure = this.#figure.value;
    return figure ? figure.route.slice(figure.passed) : [];
  }

  get isWalking(): boolean {
    const figure = this.#figure.value;
    return figure !== undefined && figure.passed < figure.route.length;
  }

  get isStuck(): boolean {
    return this.#figure.value?.isStuck ?? false;
  }

  /** It sets out from where it stands, or at first from the start. */
  send(target: Point): void {
    const { start, graph } = this.history.scene;
    if (graph) return;
    const first = { position: start, standing: start, route: [], passed: 0, isStuck: false, facing: 'down' as const };
    batch(() => {
      this.#figure.value = { ...first, ...this.#figure.value, target };
      this.#replan();
    });
  }

  dismiss(): void {
    batch(() => {
      this.#figure.value = this.planning.value = undefined;
    });
  }

  tick(seconds: number): void {
    const figure = this.#figure.value;
    const { scene } = this.history;
    if (!figure || !this.isWalking || scene.graph) return;
    const { width, height } = sizeOf(scene);
    let { position, standing, passed, facing } = figure;
    let effort = seconds * Math.max(CELLS_A_SECOND, Math.max(width, height) / 10);
    for (let next = figure.route[passed]; next && effort > 0; next = figure.route[passed]) {
      const [dx, dy] = [next.x - position.x, next.y - position.y];
      if (dx || dy) facing = Math.abs(dy) > 1.01 * Math.abs(dx) ? (dy > 0 ? 'down' : 'up') : dx > 0 ? 'right' : 'left';
      const needed = Math.hypot(dx, dy) * tileCost(scene, tileAt(scene, next));
      const left = needed > effort ? 1 - effort / needed : 0;
      position = { x: next.x - dx * left, y: next.y - dy * left };
      if (Math.max(Math.abs(dx), Math.abs(dy)) * left < 0.5) standing = next;
      if (left === 0) passed++;
      effort -= needed;
    }
    this.#figure.value = { ...figure, position, standing, passed, facing };
  }

  #replan(): void {
    const figure = this.#figure.value;
    if (!figure) return;
    const { scene } = this.history;
    const { target } = figure;
    // It steps aside from a wall that is put where it stands.
    const standing = scene.rows && nearestFree(scene, figure.standing);
    if (!standing || !isInside(scene, target)) {
      this.dismiss();
      return;
    }
    this.#heading = figure.route[figure.passed];
    const position = isSame(standing, figure.standing) ? figure.position : standing;
    this.#figure.value = { ...figure, position, standing, route: [], passed: 0 };

    // It walks a cheapest path under the scene's rules of movement, whichever search is on show.
    const { moves, cornerCutting, diagonalCost, closest } = scene.options;
    const options = { moves, cornerCutting, diagonalCost, closest };
    const begin = () => this.mirror.spaceFor(scene).beginSearch(standing, target, options) as Search;
    this.planning.value = new Task<readonly Point[]>([], function* (_, report) {
      report((yield* inSlices(begin())).path);
    });
  }

  #follow(path: readonly Point[]): void {
    const figure = this.#figure.value;
    if (!figure) return;
    const isStuck = path.length === 0;
    // It returns to the centre of its cell first, unless it is already on its way to the next one.
    const passed = this.#heading && isSame(this.#heading, path[1]) ? 1 : 0;
    this.#figure.value = { ...figure, route: isStuck ? [figure.standing] : path, passed, isStuck };
  }
}
