// Features are fetched when they are first wanted, so that the first screen does not wait for them.

import { computed, signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { FileError } from '../../formats/file-error';
import { failureText } from './language';

const underWay = signal(0);
export const isFetching = computed(() => underWay.value > 0);

/** Takes an `import()`, shows that it is under way, and turns its failure into a message. */
export async function fetched<Module>(module: Promise<Module>): Promise<Module> {
  underWay.value = underWay.peek() + 1;
  try {
    return await module;
  } catch (error) {
    // What a browser rejects with when it cannot fetch a module.
    throw error instanceof TypeError ? new FileError((m) => m.notFetched) : error;
  } finally {
    underWay.value = underWay.peek() - 1;
  }
}

/** A feature that keeps state, and so is made once. */
export class OnDemand<Feature> {
  readonly #made = signal<{ feature?: Feature; failure?: FileError }>({});
  #making: Promise<Feature> | undefined;

  constructor(private readonly make: () => Promise<Feature>) {}

  /** Does not ask for it. */
  get ifMade(): Feature | undefined {
    return this.#made.value.feature;
  }

  get(): Promise<Feature> {
    if (this.#making) return this.#making;
    // Not inside the drawing that asks, which would then follow all that the feature reads.
    this.#making = Promise.resolve().then(this.make);
    this.#making.then(
      (feature) => {
        this.#made.value = { feature };
      },
      (failure) => {
        if (!(failure instanceof FileError)) throw failure;
        this.#made.value = { failure };
      },
    );
    return this.#making;
  }

  /** Asks for it, and gives its content once it is there. */
  draw(content: (feature: Feature) => unknown): unknown {
    void this.get();
    const { feature, failure } = this.#made.value;
    if (failure) return html`<p class="warning" role="alert">${failureText(failure)}</p>`;
    return feature ? content(feature) : nothing;
  }
}
