import type { Box } from '../../../board/viewport';
import { overlaps } from '../../../diagram/plane';

/** What it costs to cover a stretch of line, an arrowhead, and a node or a label. */
export const LINE = 1;
export const HEAD = 30;
export const SOLID = 10_000;

const CELL = 64;

interface Obstacle {
  box: Box;
  cost: number;
  owner: object;
}

/** What has been drawn so far, filed by square cells so that a label is tested only against its surroundings. */
export class Obstacles {
  readonly boxes: Box[] = [];
  readonly #cells = new Map<number, Obstacle[]>();

  add(box: Box, cost: number, owner: object): void {
    this.boxes.push(box);
    for (const cell of this.#cellsUnder(box)) cell.push({ box, cost, owner });
  }

  /** The cost of all that a box covers, but for what belongs to `exempt`. */
  costAt(area: Box, ...exempt: object[]): number {
    let total = 0;
    for (const cell of this.#cellsUnder(area)) {
      for (const { box, cost, owner } of cell) {
        if (overlaps(box, area) && !exempt.includes(owner)) total += cost;
      }
    }
    return total;
  }

  #cellsUnder({ x, y, width, height }: Box): Obstacle[][] {
    const cells = [];
    // Cells are numbered in 32 bits. Far ones may share a number, which costs only time.
    const [left, top] = [Math.floor(x / CELL), Math.floor(y / CELL)];
    for (let column = 0; column <= (x + width) / CELL - left; column++) {
      for (let row = 0; row <= (y + height) / CELL - top; row++) {
        const key = ((left + column) << 12) ^ (top + row);
        const cell = this.#cells.get(key) ?? [];
        if (!cell.length) this.#cells.set(key, cell);
        cells.push(cell);
      }
    }
    return cells;
  }
}
