// My maps in IndexedDB. Entries are apart from their scenes, so that listing the maps reads no tiles.
import { type IDBPDatabase, openDB } from 'idb';
import { withStorage } from '../shell/storage';
import type { KeptMap, SourceFiles } from './draft';

/** A grid has a width and a height, and a graph nodes. */
export interface Entry extends Omit<KeptMap, 'scene'>, Partial<Record<'width' | 'height' | 'nodes', number>> {
  /** A data: address, or empty. */
  readonly thumbnail: string;
  readonly isDeleted: boolean;
}

/** Whatever is stored gives an entry, so that damage to it does not hide a sound scene. */
export function entryOf(id: string, stored: unknown): Entry {
  const { name, time, stamp, thumbnail, isDeleted, width, height, nodes } = Object(stored);
  const text = (value: unknown): string => (typeof value === 'string' ? value : '');
  return {
    id,
    name: text(name),
    time: (typeof time === 'number' && new Date(time).getTime()) || 0,
    stamp: text(stamp),
    thumbnail: text(thumbnail).startsWith('data:image/') ? thumbnail : '',
    isDeleted: isDeleted === true,
    ...Object.fromEntries(Object.entries({ width, height, nodes }).filter(([, count]) => Number.isInteger(count))),
  };
}

/** A source is in the store of scenes, since a new store would shut an older release out of the database. */
const SOURCE = ':source';
const STORES = ['entries', 'scenes'];
const PATIENCE_MS = 5000;

/** What to store under an id. Without a file or a source, the stored one stays. */
interface Writing {
  readonly entry: Entry;
  readonly file?: object;
  readonly source?: SourceFiles | undefined;
}

/** Every method rejects with a DOMException where storage is blocked or full. */
export class Database {
  #connection: IDBPDatabase | undefined;
  #writing: { abort(): void } | undefined;

  /** A database that does not answer counts as blocked, since the page waits for this before it shows. */
  entries(): Promise<Entry[]> {
    const list = async (): Promise<Entry[]> => {
      const transaction = (await this.#open()).transaction(STORES);
      const stored = new Map((await transaction.objectStore('entries').getAll()).map((entry) => [entry.id, entry]));
      const scenes = (await transaction.objectStore('scenes').getAllKeys()).filter((id) => !`${id}`.endsWith(SOURCE));
      return Array.from(new Set([...stored.keys(), ...scenes]), (id) => entryOf(id, stored.get(id)));
    };
    const patience = AbortSignal.timeout(PATIENCE_MS);
    return new Promise((resolve, reject) => {
      patience.addEventListener('abort', () => reject(patience.reason));
      list().then(resolve, reject);
    });
  }

  async read(id: string): Promise<{ entry: Entry; file: unknown }> {
    const transaction = (await this.#open()).transaction(STORES);
    const [entry, file] = await Promise.all(STORES.map((store) => transaction.objectStore(store).get(id)));
    return { entry: entryOf(id, entry), file };
  }

  async readSource(id: string): Promise<SourceFiles | undefined> {
    return (await this.#open()).get('scenes', id + SOURCE);
  }

  /** Decides and writes in one transaction, so that no other tab writes in between. */
  async update(id: string, decide: (stored: Entry | undefined) => Writing | 'erase' | undefined): Promise<void> {
    const transaction = (await this.#open()).transaction(STORES, 'readwrite');
    const [entries, scenes] = [transaction.objectStore('entries'), transaction.objectStore('scenes')];
    const write = async (): Promise<void> => {
      const [entry, count] = await Promise.all([entries.get(id), scenes.count(id)]);
      const next = decide(entry || count ? entryOf(id, entry) : undefined);
      if (next === 'erase') await Promise.all([entries.delete(id), scenes.delete(id), scenes.delete(id + SOURCE)]);
      else if (next) {
        if (next.file) await scenes.put(next.file, id);
        if (next.source) await scenes.put(next.source, id + SOURCE);
        await entries.put(next.entry);
      }
    };
    this.#writing = transaction;
    try {
      await Promise.all([write(), transaction.done]);
    } finally {
      this.#writing = undefined;
    }
  }

  /** Gives up a write that is under way. The next use opens the database again. */
  close(): void {
    withStorage(() => this.#writing?.abort());
    this.#connection?.close();
    this.#connection = undefined;
  }

  async #open(): Promise<IDBPDatabase> {
    // No version is asked for, so that a database that a newer release has upgraded opens too.
    this.#connection ??= await openDB('astar-lab', undefined, {
      upgrade(database) {
        database.createObjectStore('entries', { keyPath: 'id' });
        database.createObjectStore('scenes');
      },
      // A newer release in another tab cannot upgrade the database while this one holds it open.
      blocking: () => this.close(),
      terminated: () => this.close(),
    });
    return this.#connection;
  }
}
