// Each tab keeps its own scene in sessionStorage, and a copy in a localStorage slot that no other tab writes.
import { readSceneFile, writeSceneFile } from '../files/scene-file';
import { cellCount, type Scene, sizeOf } from '../scene/scene';
import { isLink, readLink, writeLink } from '../share/link';

const SLOT_PREFIX = 'astar-lab:scene:';
const TAB_PREFIX = 'astar-lab:tab:';
const SLOTS_KEPT = 20;
/** Up to here a scene is written at once. A larger one is compressed, which takes a moment. */
const PLAIN_CELLS = 128 * 128;
const COMPRESS_AFTER_MS = 200;

export interface Saved {
  readonly slot: string;
  readonly time: number;
  /** For the list of recent scenes. */
  readonly label: string;
  /** An edit of someone's link, which a fresh tab does not open as the visitor's own work. */
  readonly isFromLink: boolean;
  /** A scene file, or a link's fragment. */
  readonly data: string;
}

function parseSaved(text: string | null): Saved[] {
  try {
    const saved = JSON.parse(text ?? '');
    return typeof saved.data === 'string' ? [saved] : [];
  } catch {
    return [];
  }
}

export const readSaved = async ({ data }: Saved): Promise<Scene> =>
  isLink(data) ? (await readLink(data)).scene : readSceneFile(JSON.parse(data));

/** Newest first. Empty where storage is blocked. */
export function recentScenes(): Saved[] {
  try {
    const slots = Object.keys(localStorage).filter((key) => key.startsWith(SLOT_PREFIX));
    return slots.flatMap((slot) => parseSaved(localStorage.getItem(slot))).sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** Saves the visitor's own scene or, given a link, their edits to that link's scene. */
export class Autosave {
  /** A large scene is waiting to be written. */
  isPending = false;
  readonly #tabKey: string;
  #latest: Scene | undefined;

  constructor(
    readonly link: string,
    private readonly report: (isSaving: boolean) => void,
  ) {
    // A link ends in its checksum, which is enough to tell links apart.
    this.#tabKey = TAB_PREFIX + link.slice(-24);
  }

  /** This tab's scene, or else the visitor's latest. */
  restore(): Saved | undefined {
    try {
      const [own] = parseSaved(sessionStorage.getItem(this.#tabKey));
      return own ?? (this.link ? undefined : recentScenes().find(({ isFromLink }) => !isFromLink));
    } catch {
      this.report(false);
      return undefined;
    }
  }

  /** Leaves this tab's slot as it is from now on. */
  forget(): void {
    sessionStorage.removeItem(this.#tabKey);
  }

  async save(scene: Scene): Promise<void> {
    this.#latest = scene;
    if (cellCount(scene) <= PLAIN_CELLS) return this.#write(scene, writeSceneFile(scene));
    this.isPending = true;
    await new Promise((resume) => setTimeout(resume, COMPRESS_AFTER_MS));
    if (scene !== this.#latest) return;
    const data = await writeLink({ scene, step: 0, grain: 'expansion', tens: false });
    if (scene === this.#latest) this.#write(scene, data);
  }

  #write(scene: Scene, data: string): void {
    this.isPending = false;
    try {
      const last = sessionStorage.getItem(this.#tabKey);
      const [own] = parseSaved(last);
      // A duplicated tab starts with the same slot. Whichever finds it changed moves to a new one.
      const slot =
        own && localStorage.getItem(own.slot) === last ? own.slot : `${SLOT_PREFIX}${Date.now()}-${Math.random()}`;
      const { width, height } = sizeOf(scene);
      const label = `${scene.title} ${width} × ${height}`.trim();
      const text = JSON.stringify({
        slot,
        time: Date.now(),
        label,
        isFromLink: this.link !== '',
        data,
      } satisfies Saved);
      localStorage.setItem(slot, text);
      sessionStorage.setItem(this.#tabKey, text);
      // Each kind is counted apart, so that edited links never push the visitor's own work out.
      const alike =
        slot === own?.slot ? [] : recentScenes().filter(({ isFromLink }) => isFromLink === (this.link !== ''));
      for (const old of alike.slice(SLOTS_KEPT)) localStorage.removeItem(old.slot);
      this.report(true);
    } catch {
      this.report(false);
    }
  }
}
