import { html } from 'lit-html';
import { sceneFromAttributes } from '../scene/attributes';
import type { Scene } from '../scene/scene';
import { readLink } from '../share/link';
import { Autosave, readSaved } from './autosave';
import type { Page } from './context';

/** Which scene the sandbox holds, the visitor's own or a link's, and where its edits are saved. */
export class Documents {
  #autosave: Autosave | undefined;
  #loaded: Scene | undefined;
  /** Kept while a link is shown, since storage may be blocked. */
  #own: Scene | undefined;

  constructor(private readonly page: Page) {
    page.lab.addEventListener('astar-change', ({ detail }) => {
      if (detail !== this.#loaded) void this.#autosave?.save(detail);
      this.#loaded = undefined;
    });
    addEventListener('beforeunload', (event) => this.#autosave?.isPending && event.preventDefault());
  }

  /** The fragment of the link on show; empty for the visitor's own scene. */
  get link(): string {
    return this.#autosave?.link ?? '';
  }

  /** If the link cannot be read, this shows the visitor's own scene and throws. */
  async show(link: string): Promise<void> {
    const { page } = this;
    if (this.#autosave?.link === link) return;
    const shared = link
      ? await readLink(link).catch(async (error) => {
          await this.show('');
          throw error;
        })
      : undefined;

    if (this.#autosave && !this.link) this.#own = page.scene;
    const autosave = new Autosave(link, (isSaving) => this.#report(isSaving));
    const saved = (!link && this.#own) || (await this.#restore(autosave));
    this.#loaded = saved ?? shared?.scene ?? sceneFromAttributes(page.engine, () => null);
    this.#autosave = autosave;
    page.lab.seek(0);
    page.session.workspace.load(this.#loaded);
    for (const kind of ['link', 'reading', 'problems'] as const) page.notices.delete(kind);
    if (!shared) return;

    page.notices.set('link', () => html`${page.t.notices.fromLink} <a href="#">${page.t.notices.backToMine}</a>`);
    page.lab.view.tens = shared.tens;
    page.session.playback.grain = shared.grain;
    if (!saved) page.lab.seek(shared.step);
  }

  async #restore(autosave: Autosave): Promise<Scene | undefined> {
    const saved = autosave.restore();
    try {
      return saved && (await readSaved(saved));
    } catch {
      autosave.forget();
      this.page.notices.set('failure', () => this.page.t.notices.unreadableSave);
      return undefined;
    }
  }

  #report(isSaving: boolean): void {
    const { page } = this;
    if (isSaving) page.notices.delete('storage');
    else page.notices.set('storage', () => page.t.notices.notSaving);
    page.update();
  }
}
