import { batch, signal, untracked } from '@preact/signals-core';
import { html, render } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { ElementContext, ElementState } from '../board/context';
import { type Engine, loadEngine, type Place, type SearchResult } from '../engine';
import { EngineError } from '../engine/api/errors';
import { chooseLanguage } from '../messages/choose-language';
import { MESSAGES } from '../messages/languages';
import { OwnListing } from '../panels/code/own-listing';
import { orRefusal } from '../playback/refusal';
import { toBoolean } from '../scene/attributes';
import type { Session } from '../session/session';
import { checkScene, kindOf, sceneOfProblem } from '../spaces';
import { announce } from './announcements';
import { AttributeSync, OBSERVED_ATTRIBUTES } from './attributes/sync';
import { panelsText, readPanels } from './attributes/view';
import { overWindow, takeScreen } from './full-screen';
import { type Drawing, keepDrawn } from './keep-drawn';
import { layOut } from './layout';
import type { AstarLabElement, ProblemDefinition, Scene } from './public';
import { autoplay, react } from './reactions';
import { handleShortcut } from './shortcuts';
import { styles } from './styles';
import { Surroundings } from './surroundings';
import { turn } from './turns';

/** A page that is built on the element. Not part of the element's public interface. */
export interface Host {
  readonly styles: CSSStyleSheet;
  /** Is given the element's state before anything is shown, and resolves to its own layout, if it has one. */
  start(state: ElementState, engine: Engine): Promise<((context: ElementContext) => unknown) | undefined>;
}

interface Status {
  readonly state?: ElementState;
  readonly problem?: EngineError | 'no-wasm';
  /** While the engine loads: laid out unseen, so that the element has its size from the start. */
  readonly outline?: ElementState;
}

/** Ties a session to the document: its attributes, its drawing and its events. */
export class AstarLab extends HTMLElement implements AstarLabElement {
  // As a field, it would make the build lower every private member of the class.
  static get observedAttributes(): readonly string[] {
    return OBSERVED_ATTRIBUTES;
  }

  /** Must be set in the task that defines the element. */
  host: Host | undefined;
  readonly ready: Promise<void>;
  readonly #root = this.attachShadow({ mode: 'open', slotAssignment: 'manual' });
  /** Holds the height that a snippet from Share has reserved, until there is more than an outline. */
  readonly #reserved = this.#root.appendChild(Object.assign(document.createElement('div'), { className: 'reserved' }));
  readonly #listing = new OwnListing(this);
  readonly #surroundings = new Surroundings(this, () => this.attributeChangedCallback());
  readonly #attributes = new AttributeSync(this, () => this.#emit('astar-finish', () => this.#firstResult));
  /** Replaced each time that the attributes are read. */
  readonly #status = signal<Status>({});
  #engine: Engine | undefined;
  #problem: ProblemDefinition | undefined;
  #isLoaded = false;
  #isStale = true;
  #hostLayout: ((context: ElementContext) => unknown) | undefined;
  #presence: { removal: AbortController; drawing?: Drawing } | undefined;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.#keydown(event));
    this.#root.adoptedStyleSheets = [styles];
    this.ready = this.#load();
    // What a framework set before the element was defined hides the accessors.
    for (const name of ['scene', 'problem', 'step'] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      const refusal = orRefusal(() => Reflect.set(this, name, value));
      if (refusal instanceof EngineError) reportError(refusal);
    }
  }

  get scene(): Scene | undefined {
    return this.#state()?.session.scene as Scene | undefined;
  }

  set scene(scene: Scene | undefined) {
    const checked = scene && checkScene(scene);
    this.#give(checked && (() => checked));
  }

  get problem(): ProblemDefinition | undefined {
    return this.#problem;
  }

  set problem(problem: ProblemDefinition | undefined) {
    if (problem || this.#problem) this.#give(problem && sceneOfProblem(problem), problem);
  }

  get step(): number {
    const session = this.#state()?.session;
    if (session?.playback.needsSearch) this.#search(session);
    return session?.playback.step ?? 0;
  }

  set step(step: number | string) {
    this.seek(step === 'end' ? Infinity : Number(step));
  }

  get steps(): number {
    return this.#search(this.#state()?.session)?.playback.steps ?? 0;
  }

  get result(): SearchResult<Place> | undefined {
    return this.#search(this.#state()?.session) && this.#firstResult;
  }

  play(): void {
    this.#control(({ playback }) => playback.play());
  }

  pause(): void {
    this.#control(({ playback }) => playback.pause());
  }

  seek(step: number): void {
    this.#control((session) => (step > 0 ? session.playback.seek(step) : session.clearSearch()));
  }

  connectedCallback(): void {
    if (!this.#presence) {
      const removal = new AbortController();
      this.#presence = { removal };
      this.#surroundings.watch(removal.signal);
      document.addEventListener('keydown', (event) => this.#pageKeydown(event), { signal: removal.signal });
    }
    this.attributeChangedCallback();
    this.#soon(() => this.#show());
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back in the document by then, and notices nothing.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#presence?.removal.abort();
      this.#presence?.drawing?.stop();
      this.#presence = undefined;
      this.#attributes.state?.session.release();
      // It leaves its group.
      if (this.hasAttribute('group')) this.attributeChangedCallback();
    });
  }

  attributeChangedCallback(): void {
    this.#isStale = true;
    this.#soon(() => this.#state());
  }

  /** Before the engine has loaded, only an element that was met while its post was being parsed has an outline. */
  #soon(action: () => void): void {
    if (this.#isLoaded || document.readyState === 'loading' || this.#status.peek().outline) queueMicrotask(action);
  }

  get #firstResult(): SearchResult<Place> | undefined {
    return this.#attributes.state?.session.searches.runs[0]?.result;
  }

  async #load(): Promise<void> {
    const engine = await loadEngine().catch(() => undefined);
    if (document.readyState === 'loading') {
      await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve, { once: true }));
    }
    this.#engine = engine;
    this.#isStale = true;
    await turn();
    const state = this.#state();
    if (!engine) this.#status.value = { problem: 'no-wasm' };
    else if (state && this.host) this.#hostLayout = await this.host.start(state, engine);
    if (this.host) this.#root.adoptedStyleSheets = [styles, this.host.styles];
    this.#isLoaded = true;
    this.#state();
    this.#show();
  }

  /** Brings the state up to date with the attributes, all of which are read together. */
  #state(): ElementState | undefined {
    const engine = this.#engine;
    if (this.#isStale && (engine || (this.#presence && !this.#isLoaded))) {
      this.#isStale = false;
      const attributes = engine ? this.#attributes : new AttributeSync(this, () => {});
      attributes.given = this.#attributes.given;
      batch(() => {
        const isFirst = !attributes.state;
        const outcome = orRefusal(() => attributes.apply(engine));
        if (outcome instanceof EngineError) this.#status.value = engine ? { problem: outcome } : {};
        else this.#status.value = engine ? { state: outcome } : { outline: outcome };
        if (engine && isFirst && attributes.state) this.#follow(attributes.state);
      });
    }
    return this.#status.peek().state;
  }

  #give(given: AttributeSync['given'], problem?: ProblemDefinition): void {
    // Attributes that were changed earlier must not undo this.
    this.#state();
    this.#attributes.given = given || undefined;
    this.#problem = problem || undefined;
    this.#isStale = true;
    this.#state();
  }

  #follow(state: ElementState): void {
    react(state, this.#surroundings);
    announce(state.session, (type, detailOf) => this.#emit(type, detailOf));
    const isOn = (name: string): boolean => toBoolean(this.getAttribute(name));
    // Without controls, nothing else would start a loop.
    const startsItself = (): boolean => isOn('autoplay') || (isOn('loop') && state.view.controls.value === 'none');
    autoplay(state, () => this.#status.value.state && this.#surroundings.isSeen.value && startsItself());
  }

  #show(): void {
    const presence = this.#presence;
    if (!presence || (this.host && !this.#isLoaded)) return;
    presence.drawing ??= keepDrawn(() => this.#draw());
    // The first drawing finds its room, and a new width can move the panels, which resizes the board once more.
    presence.drawing.flush();
    this.#surroundings.look();
    presence.drawing.flush();
  }

  #control(action: (session: Session) => void): void {
    if (!this.#isLoaded) {
      void this.ready.then(() => this.#control(action));
      return;
    }
    const session = this.#state()?.session;
    if (session) action(session);
    if (session?.playback.needsSearch) this.#search(session);
  }

  /** A script is answered even off screen. */
  #search(session: Session | undefined): Session | undefined {
    session?.search();
    if (!this.isConnected) this.disconnectedCallback();
    return session;
  }

  #emit(type: string, detailOf: () => unknown): void {
    const detail = untracked(detailOf);
    queueMicrotask(() => {
      // A listener sees the board that the event speaks of.
      this.#presence?.drawing?.flush();
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    });
  }

  #keydown(event: KeyboardEvent): void {
    const state = this.#state();
    if (state && batch(() => handleShortcut(state, event))) event.preventDefault();
  }

  #pageKeydown(event: KeyboardEvent): void {
    const isElsewhere = event.target instanceof Element && !event.target.closest('dialog, astar-lab');
    if (isElsewhere && this.#state()?.view.isStandalone.value && this.#surroundings.isSeen.value) this.#keydown(event);
  }

  #draw(): void {
    const status = this.#status.value;
    const { problem, outline, state = outline } = status;
    const { isWide, isNarrow, isDark, isPrinting, room } = this.#surroundings;
    const language = chooseLanguage([this.closest('[lang]')?.getAttribute('lang'), ...navigator.languages]);
    const m = MESSAGES[language];
    const chosenTheme = this.getAttribute('theme') ?? 'auto';
    const theme = chosenTheme === 'auto' ? (isDark.value && !isPrinting.value ? 'dark' : 'light') : chosenTheme;
    const isPresenting = state?.view.isPresenting.value;
    const wasPresenting = this.#root.querySelector('[data-presenting]') !== null;
    const panels = ({ session }: ElementContext) => readPanels(panelsText(this), kindOf(session.scene));
    const layout =
      this.#hostLayout ?? ((context: ElementContext) => layOut(context, panels(context), isWide.value, this.#listing));
    const content = (): unknown =>
      problem
        ? html`<p class="warning" part="error" role="alert">A* Lab: ${problem === 'no-wasm' ? m.noWasm : problem.say(m.engine)}</p>`
        : state && layout({ ...state, m });
    // Off screen, a figure is not drawn again for its group's edits and steps.
    const isResting = this.hasAttribute('group') && !state?.session.searches.isAwake.value;
    if (status.state || problem) this.#reserved.remove();
    const lab = html`<div class="lab" part="lab" tabindex="-1" lang=${language} data-theme=${theme} ?data-outline=${outline || !(state || problem)}
      ?data-figure=${state?.view.isFigure} ?data-narrow=${isNarrow.value} ?data-standalone=${state?.view.isStandalone.value}
      ?data-presenting=${isPresenting}>${guard([status, room.value, isWide.value, isResting || {}], content)}</div>`;
    render(isPresenting ? overWindow(state.view, m.timeline.present, lab) : lab, this.#root);
    if (!state) return;
    if (isPresenting !== wasPresenting) {
      takeScreen(this.#root);
      // The button that was pressed has gone, and the keys should now work the timeline.
      this.#root.querySelector<HTMLElement>('.lab')?.focus({ preventScroll: true });
    }
    const { scene } = state.session;
    const shape = JSON.stringify([kindOf(scene).size?.(scene), isWide.value]);
    this.#surroundings.drawn(this.#root.querySelector('.stage'), shape);
  }
}
