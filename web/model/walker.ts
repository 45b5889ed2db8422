import type { Point } from '../engine';
import { isInside, isSame, sizeOf, tileAt, tileCost } from '../scene/scene';
import { inSlices, type Job, type Work } from './job';
import type { Workspace } from './workspace';

const CELLS_A_SECOND = 5;

/** A figure that walks the engine's paths. It owns no timer: whoever draws frames calls `tick`. */
export class Walker {
  /** In cells, with fractions. Nothing until the walker is first sent somewhere. */
  position: Point | undefined;
  /** The cell centres still to pass, the next one last. */
  ahead: Point[] = [];
  isStuck = false;
  #standing: Point | undefined;
  #target: Point | undefined;
  #job: Job | undefined;
  readonly #workspace: Workspace;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  get isWalking(): boolean {
    return this.ahead.length > 0;
  }

  send(target: Point): void {
    this.#target = target;
    this.replan();
  }

  dismiss(): void {
    this.#job?.cancel();
    this.position = this.#standing = this.#target = undefined;
    this.ahead = [];
    this.isStuck = false;
  }

  replan(): void {
    const { scene } = this.#workspace;
    if (!this.#target || !isInside(scene, this.#target)) {
      this.dismiss();
      return;
    }
    // A wall has been put where it stands, so it begins again.
    if (!this.#standing || tileAt(scene, this.#standing) === 'wall') this.position = this.#standing = scene.start;
    if (tileAt(scene, this.#standing) === 'wall') {
      this.dismiss();
      return;
    }
    const heading = this.ahead.at(-1);
    this.ahead = [];
    this.#job?.cancel();
    this.#job = this.#workspace.start(this.#plan(this.#standing, this.#target, heading));
  }

  tick(seconds: number): void {
    const { scene } = this.#workspace;
    const { width, height } = sizeOf(scene);
    let effort = seconds * Math.max(CELLS_A_SECOND, Math.max(width, height) / 10);
    for (let next = this.ahead.at(-1); next && this.position && effort > 0; next = this.ahead.at(-1)) {
      const [dx, dy] = [next.x - this.position.x, next.y - this.position.y];
      const needed = Math.hypot(dx, dy) * tileCost(scene, tileAt(scene, next));
      const left = needed > effort ? 1 - effort / needed : 0;
      this.position = { x: next.x - dx * left, y: next.y - dy * left };
      if (Math.max(Math.abs(dx), Math.abs(dy)) * left < 0.5) this.#standing = next;
      if (left === 0) this.ahead.pop();
      effort -= needed;
    }
  }

  *#plan(from: Point, target: Point, heading: Point | undefined): Work {
    const { grid, scene } = this.#workspace;
    // It walks a shortest path under the scene's rules of movement, whichever search is on show.
    const { moves, cornerCutting, diagonalCost, closest } = scene.options;
    const { path } = yield* inSlices(grid.beginSearch(from, target, { moves, cornerCutting, diagonalCost, closest }));
    this.isStuck = path.length === 0;
    // It returns to the centre of its cell first, unless it is already on its way to the next one.
    this.ahead = this.isStuck ? [from] : path.slice(heading && isSame(heading, path[1]) ? 1 : 0).reverse();
  }
}
