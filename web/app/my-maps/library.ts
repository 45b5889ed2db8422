import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { readStoredScene, toSceneFile } from '../../formats/scene-file';
import type { Scene } from '../../scene/scene';
import { isSameDrawing } from '../../spaces';
import { expectStorageRefusal } from '../shell/storage';
import { pageKindOf } from '../spaces';
import { Database, type Entry, entryOf } from './database';
import { type Draft, type KeptMap, type NamedScene, randomId, type SourceFiles } from './draft';
import { clearJournal, type JournalEntry, journalEntries, writeJournal } from './journal';

/** A large map is slow to write, so it waits for a pause in the drawing: 0.8 s at 4096 × 4096. */
const CELLS_A_MILLISECOND_OF_WAITING = 20_000;
/** A node, with its edges, is as slow to write as this many cells. */
const CELLS_A_NODE = 300;

export interface NewMap extends NamedScene {
  readonly source?: SourceFiles | undefined;
}

type ById<T> = Signal<ReadonlyMap<string, T>>;

/** Given nothing, it takes the id out. */
function put<T>(all: ById<T>, id: string, value?: T): void {
  const next = new Map(all.peek());
  if (value ? next.set(id, value) : next.delete(id)) all.value = next;
}

const changesOnlySettings = ({ stamp, bases }: Draft): boolean => stamp === bases[0]?.stamp;

/** My maps. A change shows here at once, and stays a draft until the database has it. */
export class Library {
  /** Storage is blocked or full. */
  readonly isFailing = signal(false);
  /** The last draft that met another tab's work, and so became a map of its own. */
  readonly conflict = signal<{ id: string; copy: KeptMap } | undefined>(undefined);
  readonly #database = new Database();
  readonly #stored: ById<Entry> = signal(new Map());
  readonly #drafts: ById<Draft> = signal(new Map());
  /** Found so far. One that is in web storage has its key for an id, and is left there. */
  readonly #unreadable: ById<{ entry: Entry; journalEntry?: JournalEntry }> = signal(new Map());
  /** What a draft was read from, which goes once the draft is safe elsewhere. */
  readonly #adopted = new Map<string, JournalEntry>();
  readonly #entries = computed(() => {
    const all = new Map(this.#stored.value);
    for (const [id, { entry, journalEntry }] of this.#unreadable.value)
      if (journalEntry && !all.has(id)) all.set(id, entry);
    for (const [id, draft] of this.#drafts.value) all.set(id, this.#entryOf(draft, all.get(id)));
    return [...all.values()].sort((a, b) => b.time - a.time);
  });
  #writing: Draft | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly thumbnailOf: (scene: Scene) => string,
    private readonly onWritten: () => void,
  ) {}

  /** Newest first, with the deleted ones. */
  get entries(): readonly Entry[] {
    return this.#entries.value;
  }

  get hasUnreadable(): boolean {
    return [...this.#unreadable.value.keys()].some((id) => !this.#stored.value.get(id)?.isDeleted);
  }

  isUnreadable(id: string): boolean {
    return this.#unreadable.value.has(id);
  }

  /** Nothing if there is no such map, or it has been deleted. */
  find(id: string | undefined): Omit<KeptMap, 'scene'> | undefined {
    if (id === undefined) return undefined;
    const [draft, stored] = [this.#drafts.value.get(id), this.#stored.value.get(id)];
    return (draft?.isDeleted ?? stored?.isDeleted) ? undefined : (draft ?? stored);
  }

  /** Lists the maps, and takes up what earlier pages had no time to store. */
  async open(): Promise<void> {
    await this.refresh();
    for (const journalEntry of journalEntries()) {
      const draft = await journalEntry.read((id) => this.#readStored(id)).catch(() => 'unreadable' as const);
      const rival = draft && draft !== 'unreadable' ? this.#drafts.peek().get(draft.id) : undefined;
      if (draft === 'unreadable') {
        const entry = entryOf(journalEntry.key, { name: /"(?:name|label)":"([^"\\]*)/.exec(journalEntry.text)?.[1] });
        put(this.#unreadable, journalEntry.key, { entry, journalEntry });
      } else if (!draft || (rival && (rival.stamp === draft.stamp || changesOnlySettings(draft))))
        journalEntry.remove();
      else if (rival) this.#adopted.set(this.#keepAsCopy(draft).id, journalEntry);
      else this.#adopted.set((draft.bases.length > 0 ? this.#note(draft) : this.#noteNew(draft)).id, journalEntry);
    }
  }

  /** Lists what other tabs have stored. */
  async refresh(): Promise<void> {
    await this.#inTurn(() => this.#list());
  }

  /** Nothing for a map that is missing or unreadable. */
  async read(id: string): Promise<KeptMap | undefined> {
    const stored = this.#drafts.peek().has(id) ? undefined : await this.#readStored(id);
    return this.#drafts.peek().get(id) ?? stored;
  }

  /** An unreadable map, as it is stored. */
  async rawOf(id: string): Promise<unknown> {
    const stored = await this.#inTurn(() => this.#database.read(id));
    return this.#unreadable.peek().get(id)?.journalEntry?.text ?? stored?.file ?? stored?.entry;
  }

  /** Nothing for a map that was not opened from a file. */
  async sourceOf(id: string): Promise<SourceFiles | undefined> {
    return this.#drafts.peek().get(id)?.source ?? this.#inTurn(() => this.#database.readSource(id));
  }

  add({ name, scene, source }: NewMap): KeptMap {
    return this.#noteNew({ id: randomId(), name, scene, source, time: Date.now(), stamp: randomId(), bases: [] });
  }

  /** Drawing re-dates a map, and brings a deleted one back. Returns the version to make the next edit from. */
  edit(before: KeptMap, { name, scene }: NamedScene): KeptMap {
    const draft = this.#drafts.peek().get(before.id);
    const isDrawn = !isSameDrawing(before.scene, scene);
    const isWork = isDrawn || name !== before.name || scene.title !== before.scene.title;
    const next: Draft = {
      ...(draft ?? { id: before.id, bases: [{ stamp: before.stamp, scene: before.scene }] }),
      name,
      scene,
      time: isDrawn ? Date.now() : before.time,
      stamp: isWork ? randomId() : before.stamp,
      ...(isWork && { isDeleted: false }),
    };
    return draft && draft.stamp !== before.stamp ? this.#keepAsCopy(next) : this.#note(next);
  }

  /** Follows the edit that another reading of the map's file has made. */
  amendSource(id: string, source: SourceFiles): void {
    const draft = this.#drafts.peek().get(id);
    if (draft) this.#note({ ...draft, source });
  }

  setDeleted(entry: Entry, isDeleted: boolean): void {
    const draft = this.#drafts.peek().get(entry.id);
    if (draft) return void this.#note({ ...draft, isDeleted });
    put(this.#stored, entry.id, { ...entry, isDeleted });
    void this.#inTurn(async () => {
      await this.#database.update(entry.id, (stored = entry) => ({ entry: { ...stored, isDeleted } }));
      await this.#listChange();
    });
  }

  /** Erases the deleted maps, but none that another tab has brought back meanwhile. */
  async emptyDeleted(): Promise<void> {
    const deleted = this.entries.filter(({ isDeleted }) => isDeleted);
    const drafts = this.#drafts.peek();
    for (const { id } of deleted) this.#forget(id);
    await this.#inTurn(async () => {
      for (const { id } of deleted) {
        const isOwn = ({ stamp }: Entry): boolean => !!drafts.get(id)?.bases.some((base) => base.stamp === stamp);
        await this.#database.update(id, (stored) =>
          stored && (stored.isDeleted || isOwn(stored)) ? 'erase' : undefined,
        );
        this.#unreadable.peek().get(id)?.journalEntry?.remove();
        put(this.#unreadable, id);
      }
      await this.#listChange();
    });
  }

  async flush(): Promise<void> {
    clearTimeout(this.#timer);
    const ids = [...this.#drafts.peek().keys()];
    const written = await Promise.all(ids.map((id) => this.#inTurn(() => this.#write(id).then(() => true))));
    if (ids.length > 0) this.isFailing.value = written.includes(undefined);
  }

  /** For a page that may be closing. Returns whether all work is safe. */
  secure(): boolean {
    const noted = Array.from(this.#drafts.peek(), ([id, draft]) => {
      // The page may never hear whether the write under way arrived. If that is of this very drawing, it is no base:
      // the draft would pass for a change of settings to a stored map.
      const writing = this.#writing?.id === id && this.#writing.stamp !== draft.stamp ? this.#writing : [];
      const isNoted = writeJournal({ ...draft, bases: draft.bases.concat(writing) });
      if (isNoted) this.#release(id);
      return isNoted || changesOnlySettings(draft);
    });
    return noted.every(Boolean);
  }

  /** For a page that is being left. Safari would freeze it with its write unfinished, and lock the next page out. */
  close(): void {
    this.secure();
    clearTimeout(this.#timer);
    this.#database.close();
  }

  #entryOf({ id, name, time, stamp, scene, isDeleted }: Draft, stored: Entry | undefined): Entry {
    const size = pageKindOf(scene).measure(scene);
    const thumbnail = this.thumbnailOf(scene);
    return { id, name, time, stamp, ...size, thumbnail, isDeleted: isDeleted ?? stored?.isDeleted ?? false };
  }

  /** Uses the database once earlier uses have ended. Gives nothing if storage refuses. */
  #inTurn<T>(action: () => Promise<T>): Promise<T | undefined> {
    const outcome = this.#queue.then(action).catch((error: unknown) => {
      expectStorageRefusal(error);
      this.isFailing.value = true;
      return undefined;
    });
    this.#queue = Promise.allSettled([outcome]);
    return outcome;
  }

  async #list(): Promise<void> {
    this.#stored.value = new Map((await this.#database.entries()).map((entry) => [entry.id, entry]));
  }

  #listChange(): Promise<void> {
    this.onWritten();
    return this.#list();
  }

  async #readStored(id: string): Promise<KeptMap | undefined> {
    const isListed = this.#stored.peek().has(id) && !this.#unreadable.peek().get(id)?.journalEntry;
    const stored = isListed && (await this.#inTurn(() => this.#database.read(id)));
    if (!stored) return undefined;
    const { entry, file } = stored;
    const scene = readStoredScene(file);
    put(this.#unreadable, id, scene ? undefined : { entry });
    return scene && { id, name: entry.name, time: entry.time, stamp: entry.stamp, scene };
  }

  #note(draft: Draft): Draft {
    put(this.#drafts, draft.id, draft);
    clearTimeout(this.#timer);
    // A new map does not wait, since the journal may have no room for all of it.
    const {
      width = 0,
      height = 0,
      nodes = 0,
    } = draft.bases.length > 0 ? pageKindOf(draft.scene).measure(draft.scene) : {};
    this.#timer = setTimeout(
      () => this.flush(),
      (width * height + CELLS_A_NODE * nodes) / CELLS_A_MILLISECOND_OF_WAITING,
    );
    return draft;
  }

  /** A name that is taken gets a number. */
  #noteNew(draft: Draft): Draft {
    const ids = [...this.#stored.peek().keys(), ...this.#drafts.peek().keys()];
    const taken = new Set(ids.map((id) => id !== draft.id && this.find(id)?.name));
    let { name } = draft;
    for (let number = 2; taken.has(name); number++) name = `${draft.name} (${number})`;
    return this.#note({ ...draft, name });
  }

  #keepAsCopy(draft: Draft): Draft {
    const copy = this.#noteNew({ ...draft, id: randomId(), bases: [] });
    this.conflict.value = { id: draft.id, copy };
    return copy;
  }

  #release(id: string): void {
    this.#adopted.get(id)?.remove();
    this.#adopted.delete(id);
  }

  #forget(id: string): void {
    put(this.#drafts, id);
    clearJournal(id);
    this.#release(id);
  }

  async #write(id: string): Promise<void> {
    const draft = this.#drafts.peek().get(id);
    if (!draft) return;
    const { scene, source, bases } = draft;
    let entry: Entry | undefined;
    this.#writing = draft;
    await this.#database.update(id, (stored) => {
      const mayWrite = stored
        ? [draft, ...bases].some(({ stamp }) => stamp === stored.stamp)
        : !changesOnlySettings(draft);
      entry = mayWrite ? this.#entryOf(draft, stored) : undefined;
      return entry && { entry, file: toSceneFile(scene), source };
    });
    this.#writing = undefined;
    if (!entry) return this.#giveWay(id);
    const since = this.#drafts.peek().get(id);
    batch(() => {
      put(this.#stored, id, entry);
      put(this.#unreadable, id);
      if (since && since !== draft) this.#note({ ...since, bases: [{ stamp: draft.stamp, scene }] });
      else this.#forget(id);
    });
    this.onWritten();
  }

  /** Another tab has written since. Work becomes a copy, and a mere change of settings is dropped. */
  async #giveWay(id: string): Promise<void> {
    const source = await this.#database.readSource(id);
    await this.#list();
    const draft = this.#drafts.peek().get(id);
    const copy = draft && !changesOnlySettings(draft) && this.#keepAsCopy({ ...draft, source: draft.source ?? source });
    put(this.#drafts, id);
    if (copy) await this.#write(copy.id);
    if (!this.#drafts.peek().has(id)) this.#forget(id);
  }
}
