import { batch, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals-core';
import type { Place, Search, SearchResult } from '../engine';

/** Work that yields wherever it can be interrupted, telling how many places it has expanded. */
export type Work<T = void> = Generator<number, T, void>;

const SLICE_MS = 10;
const EXPANSIONS_BETWEEN_YIELDS = 2000;

export function* inSlices<P extends Place>(search: Search<P>, afterEach?: () => unknown): Work<SearchResult<P>> {
  try {
    for (;;) {
      const result = search.advance(EXPANSIONS_BETWEEN_YIELDS);
      afterEach?.();
      if (result) return result;
      yield search.expanded;
    }
  } finally {
    search.cancel();
  }
}

interface Status<Output> {
  readonly output: Output;
  readonly progress: number;
  readonly isDone: boolean;
}

/** Long work, done a slice at a time so that the page stays responsive. Making one starts nothing. */
export class Task<Output> {
  readonly output: Signal<Output>;
  readonly progress = signal(0);
  readonly isDone = signal(false);

  /** `work` goes on from the findings so far, and reports each time that it has more. */
  constructor(
    first: Output,
    private readonly work: (output: Output, report: (output: Output) => void) => Work,
  ) {
    this.output = signal(first);
  }

  /** Works whenever `isAwake`, and returns the function that gives up. Short work is done at once. */
  start(isAwake: ReadonlySignal<boolean>): () => void {
    let status: Status<Output> = { output: this.output.peek(), progress: 0, isDone: this.isDone.peek() };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const work = this.work(status.output, (output) => {
      status = { ...status, output };
    });
    const slice = (): void => {
      for (const deadline = performance.now() + SLICE_MS; !status.isDone && performance.now() < deadline; ) {
        const { done = false, value = status.progress } = work.next();
        status = { ...status, progress: value, isDone: done };
      }
      if (!status.isDone) timer = setTimeout(laterSlice);
    };
    const laterSlice = (): void => {
      slice();
      // In a task of its own, because drawing a large map's result takes as long as a slice.
      setTimeout(() => this.#publish(status));
    };
    const stop = effect(() => {
      if (!isAwake.value) return;
      untracked(slice);
      this.#publish(status);
      return () => clearTimeout(timer);
    });
    return () => {
      stop();
      work.return();
    };
  }

  #publish({ output, progress, isDone }: Status<Output>): void {
    if (this.isDone.peek()) return;
    batch(() => {
      this.output.value = output;
      this.progress.value = progress;
      this.isDone.value = isDone;
    });
  }
}
