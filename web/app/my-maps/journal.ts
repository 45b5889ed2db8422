// A page that is closing cannot wait for IndexedDB, so it leaves its drafts in localStorage for the next visit.
import { checkNumber, checkObject, checkString, listOf } from '../../engine/api/arguments';
import { checkVersion, SCENE_VERSION } from '../../formats/scene-file';
import { checkScene } from '../../spaces';
import { withStorage } from '../shell/storage';
import { applyDelta, type Delta, deltaBetween } from './delta';
import { type Draft, type DraftReader, type KeptMap, randomId, type SourceFiles } from './draft';
import { readAutosave } from './migrations/autosaves';
import { readPatches } from './migrations/patches';

const PREFIX = 'astar-lab:draft:';
/** Two tabs may close on one map. */
const OWN_PREFIX = `${PREFIX}${randomId()}:`;

/** A map that does not fit whole is noted as its difference from each base. Returns whether there was room. */
export function writeJournal({ scene, source, bases, ...about }: Draft): boolean {
  const write = (content: object): boolean | undefined =>
    withStorage(() => {
      const noted = { version: SCENE_VERSION, ...about, stamps: bases.map(({ stamp }) => stamp), ...content };
      localStorage.setItem(OWN_PREFIX + about.id, JSON.stringify(noted));
      return true;
    });
  if (write({ scene, source }) || (source && write({ scene }))) return true;
  const deltas = bases.map((base) => deltaBetween(base.scene, scene) ?? { parts: {} });
  return (deltas.length > 0 && write({ deltas })) ?? false;
}

export const clearJournal = (id: string): void => withStorage(() => localStorage.removeItem(OWN_PREFIX + id));

const readDraft: DraftReader = async (_, { version, id, name, time, stamp, stamps, ...noted }, stored) => {
  checkVersion(version);
  const known = listOf('stamps', stamps, 0, Infinity).map((each) => checkString('stamp', each));
  const base = await stored(checkString('id', id));
  // Where another tab has written since, the strokes are laid over its version, and that becomes the copy.
  const delta = (noted.deltas as Delta[] | undefined)?.at(known.indexOf(base?.stamp ?? ''));
  return {
    id: id as string,
    name: checkString('name', name),
    time: checkNumber('time', time, 0, Infinity),
    stamp: checkString('stamp', stamp),
    scene: checkScene(delta ? applyDelta(base?.scene, delta) : noted.scene),
    source: noted.source as SourceFiles | undefined,
    isDeleted: noted.isDeleted === undefined ? undefined : noted.isDeleted === true,
    bases: known.map((each) => (each === base?.stamp ? base : { stamp: each })),
  };
};

const STORES = [
  ['localStorage', 'astar-lab:unsaved:', readPatches],
  ['localStorage', PREFIX, readDraft],
  ['localStorage', 'astar-lab:scene:', readAutosave],
  ['sessionStorage', 'astar-lab:tab:', readAutosave],
] as const;

/** What an earlier page, of any release, left in web storage. */
export interface JournalEntry {
  readonly key: string;
  readonly text: string;
  /** Rejects, with any error, if the text is damaged. */
  read(stored: (id: string) => Promise<KeptMap | undefined>): Promise<Draft | undefined>;
  remove(): void;
}

export const journalEntries = (): JournalEntry[] =>
  STORES.flatMap(([storage, prefix, reader]) =>
    (withStorage(() => Object.entries<string>(globalThis[storage])) ?? [])
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, text]) => ({
        key,
        text,
        read: async (stored) => reader(key.slice(prefix.length), checkObject(key, JSON.parse(text)), stored),
        // Its tab may be open still, and have noted more.
        remove: () => globalThis[storage].getItem(key) === text && globalThis[storage].removeItem(key),
      })),
  );
