import type { Search, SearchResult } from '../engine';

/** Work that yields wherever it can be interrupted, telling how many cells it has expanded. */
export type Work<T = void> = Generator<number, T, void>;

const SLICE_MS = 10;
const EXPANSIONS_BETWEEN_YIELDS = 2000;

export function* inSlices(search: Search): Work<SearchResult> {
  try {
    for (;;) {
      const result = search.advance(EXPANSIONS_BETWEEN_YIELDS);
      if (result) return result;
      yield search.expanded;
    }
  } finally {
    search.cancel();
  }
}

/** Runs work a slice at a time, so that the page stays responsive. Short work is done before this returns. */
export class Job {
  isDone = false;
  progress = 0;
  readonly #work: Work;
  readonly #onLaterSlice: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(work: Work, onLaterSlice: () => void) {
    this.#work = work;
    this.#onLaterSlice = onLaterSlice;
    this.#slice();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#work.return();
  }

  #slice(): void {
    const deadline = performance.now() + SLICE_MS;
    do {
      const { done, value } = this.#work.next();
      if (done) {
        this.isDone = true;
        return;
      }
      this.progress = value;
    } while (performance.now() < deadline);
    this.#timer = setTimeout(() => {
      this.#slice();
      // In a task of its own, because drawing a large map's result takes as long as a slice.
      setTimeout(this.#onLaterSlice);
    });
  }
}
