/** Tells an element about the page around it: its size, whether it is seen, the colours and its own text. */
export class Surroundings {
  isVisible = false;
  /** Changes when the system's colour scheme does. */
  colourChanges = 0;
  resizes = 0;
  readonly #observers: { disconnect(): void }[] = [];
  #listeners = new AbortController();
  #sizes: ResizeObserver | undefined;
  #frame: Element | undefined;

  constructor(
    private readonly element: HTMLElement,
    private readonly changed: () => void,
    private readonly textChanged: () => void,
  ) {}

  /** Aborted on `disconnect`. */
  get signal(): AbortSignal {
    return this.#listeners.signal;
  }

  connect(): void {
    const { element, changed } = this;
    this.#listeners = new AbortController();
    const sight = new IntersectionObserver((entries) => {
      this.isVisible = entries.at(-1)?.isIntersecting ?? false;
      changed();
    });
    sight.observe(element);
    // With the script in the head, the element exists before its text has been parsed.
    const text = new MutationObserver(this.textChanged);
    text.observe(element, { childList: true, characterData: true, subtree: true });
    // Drawing inside the callback could resize again, which browsers report as an error.
    this.#sizes = new ResizeObserver(() => {
      this.resizes++;
      requestAnimationFrame(changed);
    });
    this.#sizes.observe(element);
    this.#observers.push(sight, text, this.#sizes);
    const recolour = (): void => {
      this.colourChanges++;
      changed();
    };
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', recolour, { signal: this.signal });
  }

  /** Also watches the size of the board. */
  watch(frame: Element): void {
    if (frame === this.#frame) return;
    if (this.#frame) this.#sizes?.unobserve(this.#frame);
    this.#sizes?.observe(frame);
    this.#frame = frame;
  }

  disconnect(): void {
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    this.#listeners.abort();
    this.#sizes = this.#frame = undefined;
    this.isVisible = false;
  }
}
