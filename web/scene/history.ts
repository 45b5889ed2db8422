import type { Scene } from './scene';

/** The oldest steps are forgotten once the tiles that only they hold come to this many bytes. */
const BUDGET = 256 * 1024 * 1024;

const bytesAdded = (scene: Scene, before: Scene): number =>
  scene.rows.reduce((sum, row, y) => sum + 8 + (row === before.rows[y] ? 0 : row.length), 0);

/** The present scene, with undo and redo. */
export class History {
  #past: { scene: Scene; bytes: number }[] = [];
  #future: Scene[] = [];
  #gesture: { id: object; future: Scene[] } | undefined;

  constructor(public scene: Scene) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Edits in a row that name the same gesture are undone as one. */
  push(scene: Scene, gesture?: object): void {
    if (!gesture || gesture !== this.#gesture?.id) {
      this.#past.push({ scene: this.scene, bytes: bytesAdded(this.scene, scene) });
      let bytes = this.#past.reduce((sum, step) => sum + step.bytes, 0);
      while (bytes > BUDGET) bytes -= this.#past.shift()?.bytes ?? bytes;
      this.#gesture = gesture && { id: gesture, future: this.#future };
      this.#future = [];
    }
    this.scene = scene;
  }

  /** Takes a gesture back as if it had never been made. */
  abandon(gesture: object): void {
    if (gesture !== this.#gesture?.id) return;
    const { future } = this.#gesture;
    this.undo();
    this.#future = future;
  }

  undo(): void {
    const step = this.#past.pop();
    if (!step) return;
    this.#future.push(this.scene);
    this.scene = step.scene;
    this.#gesture = undefined;
  }

  redo(): void {
    const future = this.#future;
    const scene = future.pop();
    if (scene) this.push(scene);
    this.#future = future;
  }
}
