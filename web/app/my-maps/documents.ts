import { batch, signal } from '@preact/signals-core';
import { html } from 'lit-html';
import { DEFAULT_OPTIONS } from '../../engine';
import { type Options, TRAITS } from '../../engine/api/options';
import { isLink, readLink, type Shared } from '../../formats/link';
import { readStoredScene, toSceneFile } from '../../formats/scene-file';
import { retitle } from '../../scene/edits';
import type { Scene, Settings } from '../../scene/scene';
import { ownSettingsOf } from '../../scene/space-model';
import type { Session } from '../../session/session';
import { kindOf } from '../../spaces';
import { attempt, showDialog } from '../shell/dialogs';
import { dismiss, notify } from '../shell/notices';
import { go, route } from '../shell/route';
import { withStorage } from '../shell/storage';
import type { NamedScene } from './draft';
import { keep, type Sample, type Shown } from './keeping';
import type { Library, NewMap } from './library';
import { t } from './messages';

/** Kept in each entry of the tab's history, so that a reload, Back and Forward find their map. */
function historyStateOf(map: Shown): object | null {
  if (map.id !== undefined) return { id: map.id };
  return map.link ? null : { name: map.name, file: toSceneFile(map.scene), isAdjusted: map.isAdjusted };
}

/** Nothing if it cannot be read. It was never drawn on, so nothing is lost. */
function sampleAt({ name, file, isAdjusted }: Record<string, unknown>): Sample | undefined {
  const scene = readStoredScene(file);
  return scene && { name: typeof name === 'string' ? name : '', scene, isAdjusted: isAdjusted === true };
}

/** A browser may refuse a large or a frequent change to the tab's history. */
const remember = (map: Shown): void => withStorage(() => history.replaceState(historyStateOf(map), ''));

/** Which map the sandbox holds, and where its edits go. Nothing here writes one map over another. */
export class Documents {
  readonly #current = signal<Shown | undefined>(undefined);
  /** Counts the requests for a map, so that a slow one does not overtake a later one. */
  #requests = 0;

  constructor(
    private readonly session: Session,
    private readonly library: Library,
    private readonly firstMap: () => NamedScene,
    private readonly showAsShared: (shared: Shared) => void,
  ) {
    keep(library, session.history, this.#current, ({ link }) => {
      const current = this.#current.peek();
      // A link keeps its entry, so Back leads to it as its author made it.
      if (link) go('', null);
      if (current) remember(current);
    });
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
    let shared: Shared | undefined;
    if (isLink(fragment)) {
      await attempt(async () => {
        shared = await readLink(fragment);
      });
    }
    const next: Shown = shared
      ? { name: t.fromLink, scene: shared.scene, link: fragment }
      : await this.#find(history.state);
    if (request !== this.#requests) return;
    this.#show(next);
    if (shared) this.showAsShared(shared);
    else remember(next);
  }

  /** A map that comes without settings takes the visitor's own, and not those of a sample or a link. */
  withSettings(map: Omit<Scene, keyof Settings>): Scene {
    const current = this.#current.value;
    const isOwn = current && (current.id !== undefined || current.isAdjusted);
    const [kind, own] = [kindOf(map), isOwn ? this.session.scene : undefined];
    const { options = DEFAULT_OPTIONS, compare } = own ?? {};
    const runnable = (given: Options): Options =>
      TRAITS[given.algorithm].spaces.includes(kind.name) ? given : { ...given, algorithm: 'astar' };
    const settings = { title: '', options: runnable(options), compare: compare && runnable(compare) };
    return { ...settings, ...map, ...tablesOf(ownSettingsOf(kind, own)) };
  }

  /** Starts a map of the visitor's own. */
  create(map: NewMap): void {
    this.#visit(this.library.add(map));
  }

  /** Shows a map that can be had again, and so is not listed until it is drawn on. */
  showSample(map: NamedScene): void {
    this.#visit(map);
  }

  async open(id: string): Promise<void> {
    const request = ++this.#requests;
    const next = await this.#find({ id });
    if (request === this.#requests && !this.library.isUnreadable(id)) this.#visit(next);
  }

  /** The name becomes the scene's title, and so its caption and the name of its files. */
  async rename(id: string, name: string): Promise<void> {
    const { scene, history } = this.session;
    if (id === this.id && name !== scene.title) return history.edit(retitle(scene, name));
    const map = await this.library.read(id);
    if (map) this.library.edit(map, { name, scene: retitle(map.scene, name) });
  }

  /** From the lessons or the gallery. */
  returnToSandbox(): void {
    const current = this.#current.peek();
    if (current && route.peek().view !== 'sandbox') go(current.link ?? '', historyStateOf(current));
  }

  /** Shows a map, or the latest if that one is deleted, in place of the one on show. The dialog stays open. */
  async replaceWith(id: string): Promise<void> {
    const next = (this.library.find(id) && (await this.library.read(id))) ?? (await this.#latest());
    this.#show(next);
    remember(next);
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

  #visit(next: Shown): void {
    this.#requests++;
    showDialog();
    this.#show(next);
    go('', historyStateOf(next));
  }

  #show(next: Shown): void {
    const last = this.#current.peek();
    if (next === last) return;
    batch(() => {
      this.#current.value = next;
      this.session.load(next.scene);
      dismiss('document', 'reading', 'images', 'problems');
      if (last?.id && last.id !== next.id && this.library.find(last.id)) this.#sayWhere(last.id, last.name);
      else if (next.link) notify('document', () => t.cameFromLink);
    });
  }

  #sayWhere(id: string, lastName: string): void {
    notify('document', () => {
      const name = this.library.find(id)?.name;
      return name
        ? html`<span>${t.keptAs(name)}</span> <button class="link" @click=${() => attempt(() => this.open(id))}>${t.backToIt}</button>`
        : t.deleted(lastName);
    });
  }
}

/** Tile costs carry over to another map, and a range does not. */
const tablesOf = (settings: object): object =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => value instanceof Object));
