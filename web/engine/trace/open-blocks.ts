const BLOCK_BITS = 7;

/** Counts, for each block of events, the cells that it opened, so that listing the open cells can skip most blocks. */
export class OpenBlocks {
  readonly #stillOpen: number[] = [];
  /** The index of the last event that took or changed one of the block's cells. */
  readonly #lastChange: number[] = [];

  /** Makes room for a trace of this length. */
  cover(length: number): void {
    while (this.#stillOpen.length << BLOCK_BITS < length) {
      this.#stillOpen.push(0);
      this.#lastChange.push(0);
    }
  }

  open(index: number): void {
    const block = index >>> BLOCK_BITS;
    this.#stillOpen[block] = (this.#stillOpen[block] ?? 0) + 1;
  }

  /** The cell that one event opened was taken or changed by a later one. */
  supersede(index: number, later: number): void {
    const block = index >>> BLOCK_BITS;
    this.#stillOpen[block] = (this.#stillOpen[block] ?? 0) - 1;
    this.#lastChange[block] = later;
  }

  /** Visits, in order, the events that may have opened a cell that is still open after `count` events. */
  forEachCandidate(count: number, visit: (index: number) => void): void {
    this.#stillOpen.forEach((stillOpen, block) => {
      if (stillOpen === 0 && (this.#lastChange[block] ?? 0) < count) return;
      const end = Math.min((block + 1) << BLOCK_BITS, count);
      for (let index = block << BLOCK_BITS; index < end; index++) visit(index);
    });
  }
}
