import { signal } from '@preact/signals-core';
import type { Size } from '../engine/api/arguments';
import { followBackground } from './background';
import { fitToPaper } from './styles';

/** From this width a widget's panels stand beside the board. */
export const WIDE = 880;
/** Below this width two boards stand one above the other. */
const NARROW = 612;

/** What an element knows of the page around it, while it is in that page. */
export class Surroundings {
  readonly isSeen = signal(false);
  readonly isPrinting = signal(false);
  readonly isWide = signal(false);
  readonly isNarrow = signal(false);
  /** The room that the layout gives a board. */
  readonly room = signal<Size>({ width: 0, height: 0 });
  /** Whether the post is dark behind the element. */
  readonly isDark = signal(false);
  #stage: Element | undefined;
  #measuredFor: unknown;
  #lookBehind: (() => void) | undefined;
  // Drawing inside the callback could resize again, which browsers report as an error.
  readonly #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));

  constructor(
    private readonly element: HTMLElement,
    private readonly textChanged: () => void,
  ) {}

  /** Watches until `removal` is aborted. */
  watch(removal: AbortSignal): void {
    const { element } = this;
    const sight = new IntersectionObserver((entries) => {
      this.isSeen.value = entries.at(-1)?.isIntersecting ?? false;
    });
    sight.observe(element);
    // With the script in the head, the element exists before its text has been parsed.
    const text = new MutationObserver(this.textChanged);
    text.observe(element, { childList: true, characterData: true, subtree: true });
    // Nor has the rest of its group, which may hold the map.
    document.addEventListener('readystatechange', () => element.hasAttribute('group') && this.textChanged(), {
      signal: removal,
    });
    this.#sizes.observe(element);
    this.#lookBehind = followBackground(element, removal, (isDark) => {
      this.isDark.value = isDark;
    });
    const notePrinting = ({ type }: Event): void => {
      this.isPrinting.value = type === 'beforeprint';
      if (this.isPrinting.value) fitToPaper(element.shadowRoot?.querySelector('.lab') ?? null);
    };
    for (const type of ['beforeprint', 'afterprint']) addEventListener(type, notePrinting, { signal: removal });
    removal.addEventListener('abort', () => {
      for (const observer of [sight, text, this.#sizes]) observer.disconnect();
      this.#stage = undefined;
      this.isSeen.value = false;
    });
  }

  /** For an element that has just been put somewhere. The observers answer a frame later, and `ready` does not wait. */
  look(): void {
    this.#lookBehind?.();
    const { top, bottom, left, right } = this.element.getBoundingClientRect();
    this.isSeen.value = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
  }

  /** Measuring forces a layout, so it is done here only when `shape` has changed, and else by the observer. */
  drawn(stage: Element | null, shape: string): void {
    if (!stage || (stage === this.#stage && shape === this.#measuredFor)) return;
    if (this.#stage) this.#sizes.unobserve(this.#stage);
    this.#sizes.observe(stage);
    this.#stage = stage;
    this.#measuredFor = shape;
    this.#measure();
  }

  #measure(): void {
    if (!this.#stage) return;
    const style = getComputedStyle(this.#stage);
    const [width, height] = [Number.parseFloat(style.width), Number.parseFloat(style.height)];
    const room = this.room.peek();
    // A hidden element has no size, and keeps the one that it had.
    if (width > 0 && height > 0 && (width !== room.width || height !== room.height))
      this.room.value = { width, height };
    this.isWide.value = this.element.clientWidth >= WIDE;
    this.isNarrow.value = this.element.clientWidth < NARROW;
  }
}
