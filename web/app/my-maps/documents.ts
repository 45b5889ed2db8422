import { batch, computed, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import type { ElementState } from '../../board/context';
import { storedView, type ViewSettings, viewOf } from '../../board/view-settings';
import type { Answer } from '../../formats/answer';
import { isLink, readLink, type Shared } from '../../formats/link';
import { readStoredScene, toSceneFile } from '../../formats/scene-file';
import { retitle } from '../../scene/edits';
import { attempt, showDialog } from '../shell/dialogs';
import { language } from '../shell/language';
import { dismiss, notify } from '../shell/notices';
import { go, route } from '../shell/route';
import { withStorage } from '../shell/storage';
import { storedPreference, storePreference } from '../shell/stored-preferences';
import { Choices } from './choices';
import type { NamedScene } from './draft';
import { keep, type Sample, type Shown } from './keeping';
import type { Library, NewMap } from './library';
import { t } from './messages';

/** What a map brings with it of how it is shown. */
type Brought = Partial<ViewSettings>;

/** Nothing if it cannot be read. It was never drawn on, so nothing is lost. */
function sampleAt({ name, file, line }: Record<string, unknown>): Sample | undefined {
  const scene = readStoredScene(file);
  return scene && { name: typeof name === 'string' ? name : '', scene, line: line ? Object(line) : undefined };
}

/** That maps are kept is said until it has been seen once. */
function sayOnce(content: () => unknown): void {
  if (storedPreference('knows-my-maps')) return;
  notify('document', () => {
    storePreference('knows-my-maps', 'yes');
    return content();
  });
}

/** Which map the sandbox holds, and where its edits go. Nothing here writes one map over another. */
export class Documents {
  readonly choices: Choices;
  /** The answer that the latest link brought to be checked. */
  readonly linkedAnswer = signal<Answer | undefined>(undefined);
  readonly #current = signal<Shown | undefined>(undefined);
  /** Counts the requests for a map, so that a slow one does not overtake a later one. */
  #requests = 0;

  constructor(
    private readonly state: ElementState,
    private readonly library: Library,
    private readonly firstMap: () => NamedScene,
  ) {
    this.choices = new Choices(state);
    keep(library, state.session.history, this.#current, ({ link }) => {
      // A link keeps its entry, so Back leads to it as its author made it.
      if (link) go('', null);
      this.#remember();
    });
    computed(() => JSON.stringify(this.#lastingView)).subscribe(() => this.#remember());
    addEventListener('popstate', () => this.followAddress());
  }

  /** Nothing for a sample or a link that has not been drawn on. */
  get id(): string | undefined {
    return this.#current.value?.id;
  }

  get name(): string {
    return this.#current.value?.name ?? '';
  }

  /** A link that cannot be read gets a message, and the visitor's own map. */
  async followAddress(): Promise<void> {
    const request = ++this.#requests;
    const fragment = location.hash.slice(1);
    let shared: Shared<Brought> | undefined;
    if (isLink(fragment)) {
      await attempt(async () => {
        shared = await readLink(fragment);
      });
    }
    const next: Shown = shared
      ? { name: t.fromLink, scene: shared.scene, link: fragment }
      : await this.#find(history.state);
    if (request !== this.#requests) return;
    // Back from a lesson keeps what was typed since the link was opened.
    const isNew = next.link !== this.#current.peek()?.link;
    this.#show(next, shared?.view ?? storedView(history.state?.view));
    if (isNew) this.linkedAnswer.value = shared?.answer;
    this.#remember();
  }

  /** Goes to a link that was pasted. One that cannot be read changes nothing. */
  async openLink(fragment: string): Promise<void> {
    await readLink(fragment);
    showDialog();
    go(fragment, null);
    await this.followAddress();
  }

  /** Starts a map of the visitor's own. */
  create(map: NewMap): void {
    this.#visit(this.library.add(map));
  }

  /** Shows a map that can be had again, and so is not listed until it is drawn on. */
  showSample(map: Sample, view?: Brought): void {
    this.#visit(map, view);
  }

  async open(id: string, view?: Brought): Promise<void> {
    const request = ++this.#requests;
    const next = await this.#find({ id });
    if (request === this.#requests && !this.library.isUnreadable(id)) this.#visit(next, view);
  }

  /** The name becomes the scene's title, and so its caption and the name of its files. */
  async rename(id: string, name: string): Promise<void> {
    const { scene, history } = this.state.session;
    if (id === this.id && name !== scene.title) return history.edit(retitle(scene, name));
    const map = await this.library.read(id);
    if (map) this.library.edit(map, { name, scene: retitle(map.scene, name) });
  }

  /** From another view. */
  returnToSandbox(): void {
    const current = this.#current.peek();
    if (current && route.peek().view !== 'sandbox') go(current.link ?? '', this.#historyState);
  }

  /** Shows a map, or the latest if that one is deleted, in place of the one on show. The dialog stays open. */
  async replaceWith(id: string): Promise<void> {
    const next = (this.library.find(id) && (await this.library.read(id))) ?? (await this.#latest());
    this.#show(next);
    this.#remember();
  }

  /** `state` is that of an entry in the tab's history, and may be anything. */
  async #find(state: unknown): Promise<Shown> {
    const current = this.#current.peek();
    const noted = Object(state);
    if ('file' in noted) return sampleAt(noted) ?? this.#latest();
    const isShown = 'id' in noted ? noted.id === current?.id : !current?.link || route.peek().view !== 'sandbox';
    if (current && isShown) return current;
    return (this.library.find(noted.id) && (await this.library.read(noted.id))) ?? this.#latest();
  }

  async #latest(): Promise<Shown> {
    for (const { id, isDeleted } of this.library.entries) {
      const map = !isDeleted && (await this.library.read(id));
      if (map) return map;
    }
    return this.firstMap();
  }

  /** A browser allows only so many changes to the tab's history, and the step changes too often. */
  get #lastingView(): Brought {
    const { step, ...view } = viewOf(this.state);
    return view;
  }

  /** Kept in each entry of the tab's history, so that a reload, Back and Forward find their map as it was shown. */
  get #historyState(): object | null {
    const [map, view] = [this.#current.peek(), this.#lastingView];
    if (!map || map.link) return null;
    return map.id === undefined
      ? { name: map.name, line: map.line, file: toSceneFile(map.scene), view }
      : { id: map.id, view };
  }

  #remember(): void {
    if (this.#current.peek()) withStorage(() => history.replaceState(this.#historyState, ''));
  }

  #visit(next: Shown, view?: Brought): void {
    this.#requests++;
    showDialog();
    // Together, so that the new view is not noted in the last map's entry.
    batch(() => {
      this.#show(next, view);
      go('', this.#historyState);
    });
  }

  #show(next: Shown, view: Brought = {}): void {
    const last = this.#current.peek();
    if (next === last) return;
    batch(() => {
      this.#current.value = next;
      this.choices.show(next.scene, view);
      dismiss('document', 'scene', 'reading', 'images', 'problems');
      const { line } = next;
      if (line) notify('scene', () => line[language.value]);
      if (last?.id && last.id !== next.id && this.library.find(last.id)) this.#sayWhere(last.id, last.name);
      else if (next.link) sayOnce(() => t.cameFromLink);
    });
  }

  #sayWhere(id: string, lastName: string): void {
    sayOnce(() => {
      const name = this.library.find(id)?.name;
      return name
        ? html`<span>${t.keptAs(name)}</span> <button class="link" @click=${() => attempt(() => this.open(id))}>${t.backToIt}</button>`
        : t.deleted(lastName);
    });
  }
}
