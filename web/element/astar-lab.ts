import { html, nothing, render } from 'lit-html';
import { type Lab, View } from '../board/context';
import { PointerInput } from '../board/pointer';
import { type Engine, loadEngine, type SearchResult } from '../engine';
import { chooseLanguage, MESSAGES } from '../messages/languages';
import type { Session } from '../model/session';
import { describeError } from '../model/wording';
import { toBoolean } from '../scene/attributes';
import { cellCount, checkScene, type Scene, sizeOf } from '../scene/scene';
import { AttributeSync, OBSERVED_ATTRIBUTES } from './attribute-sync';
import { batched } from './batched';
import { layOut } from './layout';
import type { AstarLabElement } from './public';
import { handleShortcut } from './shortcuts';
import { styles } from './styles';
import { Surroundings } from './surroundings';
import { readPanels } from './view-attributes';

/** From this width the panels stand beside the board. */
const WIDE = 880;
/** A map up to this size is searched as soon as it is seen, so that the timeline knows its length. */
const SEARCHED_AT_SIGHT = 128 * 128;
/** After a hidden tab or a stall, playback goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;
/** Any of these may have changed something, so the handlers inside need not ask for a redraw. */
const REDRAWING_EVENTS = ['click', 'input', 'change', 'keydown', 'pointerup', 'pointercancel', 'contextmenu'];

/** Ties a session to the page: draws it, feeds it frames, and frees it when removed. */
export class AstarLab extends HTMLElement implements AstarLabElement {
  static readonly observedAttributes = OBSERVED_ATTRIBUTES;

  readonly ready: Promise<void>;
  /** For the page that is built on this element; not part of its public interface. */
  readonly view = new View();
  readonly update = batched(() => this.#draw());
  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #pointer = new PointerInput();
  readonly #surroundings = new Surroundings(
    this,
    () => this.update(),
    () => this.attributeChangedCallback(),
  );
  readonly #attributes = new AttributeSync(this, this.view, {
    sceneChanged: () => {
      this.view.refused = undefined;
      this.#emit('astar-change', this.scene);
    },
    progressed: () => this.update(),
    finished: () => this.#emit('astar-finish', this.result),
  });
  #engine: Engine | 'blocked' | undefined;
  #error: unknown;
  #isStale = true;
  #hasAutoplayed = false;
  #isWide = false;
  #measuredFor: unknown[] = [];
  #frameRequest = 0;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styles];
    for (const type of REDRAWING_EVENTS) this.#root.addEventListener(type, () => this.update());
    this.addEventListener('keydown', (event) => this.#keydown(event));
    this.addEventListener('fullscreenchange', () => this.#present(this.matches(':fullscreen')));
    this.ready = this.#load();
  }

  /** Up to date with the attributes. For the page, like `view`. */
  get session(): Session | undefined {
    if (this.#isStale && typeof this.#engine === 'object') {
      this.#isStale = false;
      try {
        this.#error = undefined;
        this.#attributes.apply(this.#engine);
      } catch (error) {
        this.#error = error;
      }
    }
    return this.#error ? undefined : this.#attributes.session;
  }

  get scene(): Scene | undefined {
    return this.session?.workspace.scene;
  }

  set scene(scene: Scene | undefined) {
    const checked = checkScene(scene);
    this.#attributes.initialScene = checked;
    this.session?.workspace.edit(checked);
    this.update();
  }

  get step(): number {
    return this.session?.playback.step ?? 0;
  }

  set step(step: number | string) {
    this.seek(step === 'end' ? Infinity : Number(step));
  }

  get steps(): number {
    return this.#searched()?.playback.steps ?? 0;
  }

  get result(): SearchResult | undefined {
    return this.#searched()?.workspace.runs[0]?.result;
  }

  play(): void {
    this.#whenLoaded(({ playback }) => playback.play());
  }

  pause(): void {
    this.#whenLoaded(({ playback }) => playback.pause());
  }

  seek(step: number): void {
    this.#whenLoaded(({ playback }) => playback.seek(step));
  }

  connectedCallback(): void {
    this.#surroundings.connect();
    const pageKey = (event: KeyboardEvent): void => {
      const isInDialog = event.target instanceof Element && event.target.closest('dialog');
      if (this.view.isStandalone && this.#surroundings.isVisible && !isInDialog) this.#keydown(event);
    };
    document.addEventListener('keydown', pageKey, { signal: this.#surroundings.signal });
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    this.#surroundings.disconnect();
    this.update();
  }

  attributeChangedCallback(): void {
    this.#isStale = true;
    this.update();
  }

  async #load(): Promise<void> {
    this.#engine = await loadEngine().catch(() => 'blocked' as const);
    if (document.readyState === 'loading') {
      await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve, { once: true }));
    }
    this.#isStale = true;
    this.#draw();
  }

  #whenLoaded(action: (session: Session) => void): void {
    if (!this.#engine) {
      this.ready.then(() => this.#whenLoaded(action));
      return;
    }
    if (this.session) action(this.session);
    this.update();
  }

  #searched(): Session | undefined {
    const { session } = this;
    if (session && !session.workspace.job) {
      session.workspace.search();
      this.update();
    }
    return session;
  }

  #emit(type: string, detail: unknown): void {
    this.update();
    // Queued behind the redraw, so that a listener sees the board that the event speaks of.
    queueMicrotask(() => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })));
  }

  #language() {
    return chooseLanguage([this.closest('[lang]')?.getAttribute('lang'), ...navigator.languages]);
  }

  #lab(): Lab | undefined {
    const { session, view } = this;
    return session && { session, view, m: MESSAGES[this.#language()], update: () => this.update() };
  }

  #keydown(event: KeyboardEvent): void {
    const lab = this.#lab();
    if (event.key === 'Escape') {
      this.view.pointed = this.view.carried = undefined;
      this.#present(false);
    } else if (lab && handleShortcut(lab, event)) event.preventDefault();
    this.update();
  }

  #present(isPresenting: boolean): void {
    this.view.isPresenting = isPresenting;
    // Where full screen is refused (an iPhone, a sandboxed frame), the element still fills the window.
    if (isPresenting && !this.matches(':fullscreen')) this.requestFullscreen?.().catch(() => {});
    if (!isPresenting && this.matches(':fullscreen')) void document.exitFullscreen();
    this.update();
  }

  #draw(): void {
    // An element that was only moved is back in the document by now.
    if (!this.isConnected) {
      this.#attributes.session?.release();
      return;
    }
    const lab = this.#lab();
    if (lab && this.#surroundings.isVisible) this.#actOnSight(lab.session);
    this.#render(lab);
    // A new width can move the panels, which resizes the board once more.
    for (let pass = 0; pass < 2 && this.#measure(lab); pass++) this.#render(lab);
    this.#requestFrame();
  }

  #actOnSight({ workspace, playback, walker }: Session): void {
    if (cellCount(workspace.scene) <= SEARCHED_AT_SIGHT) workspace.search();
    if (this.#hasAutoplayed || !toBoolean(this.getAttribute('autoplay'))) return;
    this.#hasAutoplayed = true;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    playback.play();
    if (this.view.hasWalker) walker.send(workspace.scene.goal);
  }

  #render(lab: Lab | undefined): void {
    const { view } = this;
    const language = this.#language();
    const m = MESSAGES[language];
    const theme = this.getAttribute('theme');
    const problem = this.#engine === 'blocked' ? m.noWasm : this.#error && describeError(m, this.#error);
    let content: unknown = problem
      ? html`<p class="warning" part="error" role="alert">A* Lab: ${problem}</p>`
      : nothing;
    if (lab) {
      view.viewport.map = sizeOf(lab.session.workspace.scene);
      content = layOut(lab, {
        panels: readPanels(this.getAttribute('panels')),
        isWide: this.#isWide,
        pointer: this.#pointer,
        theme: `${theme} ${this.#surroundings.colourChanges}`,
        togglePresenting: () => this.#present(!view.isPresenting),
      });
    }
    render(
      html`<div class="lab" part="lab" tabindex="-1" lang=${language} data-theme=${theme ?? nothing} ?data-wide=${this.#isWide}
        ?data-standalone=${view.isStandalone} ?data-presenting=${view.isPresenting}>${content}</div>`,
      this.#root,
    );
  }

  /** Returns whether the layout has to follow a new size. */
  #measure(lab: Lab | undefined): boolean {
    const frame = this.#root.querySelector('.frame');
    // Measuring forces a layout, so frames of playback leave it to the resize observer.
    const causes = [frame, lab?.session.workspace.scene, this.view.isPresenting, this.#surroundings.resizes];
    if (!frame || causes.every((cause, i) => cause === this.#measuredFor[i])) return false;
    this.#surroundings.watch(frame);
    const { viewport } = this.view;
    const style = getComputedStyle(frame);
    const [width, height] = [Number.parseFloat(style.width) || 0, Number.parseFloat(style.height) || 0];
    const isWide = (this.#root.firstElementChild?.clientWidth ?? 0) >= WIDE;
    const hasChanged = width !== viewport.frame.width || height !== viewport.frame.height || isWide !== this.#isWide;
    viewport.frame = { width, height };
    this.#measuredFor = isWide === this.#isWide ? causes : [];
    this.#isWide = isWide;
    return hasChanged;
  }

  #requestFrame(since = performance.now()): void {
    if (this.#frameRequest || !this.#surroundings.isVisible || !this.session?.isMoving) return;
    this.#frameRequest = requestAnimationFrame(() => {
      const now = performance.now();
      this.#frameRequest = 0;
      this.session?.tick(Math.min((now - since) / 1000, LONGEST_FRAME_SECONDS));
      this.#requestFrame(now);
      this.update();
    });
  }
}
