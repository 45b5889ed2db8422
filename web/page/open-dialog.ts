import { html, nothing } from 'lit-html';
import { readSaved, recentScenes, type Saved } from './autosave';
import type { Dialog, Page } from './context';
import { open, textAsFile } from './opening';

export function openDialog(page: Page): Dialog {
  const recent = recentScenes();
  let text = '';
  const chosen = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Or choosing the same file again, once mended, would do nothing.
    input.value = '';
    if (files.length > 0) void page.attempt(() => open(page, files));
  };
  const typed = ({ target }: Event): void => {
    text = (target as HTMLTextAreaElement).value;
  };
  const restore = (saved: Saved): Promise<void> => page.attempt(async () => page.replaceScene(await readSaved(saved)));
  const when = ({ time }: Saved): string =>
    new Date(time).toLocaleString(page.language, { dateStyle: 'medium', timeStyle: 'short' });

  return {
    title: () => page.t.open.name,
    content() {
      const t = page.t.open;
      return html`<label class="file">${t.choose}<input type="file" multiple @change=${chosen}></label>
        <p class="note">${t.formats}</p>
        <label>${t.typed}<textarea class="code" rows="5" spellcheck="false" autocapitalize="off" placeholder="S..#.&#10;.#...&#10;...#G" @input=${typed}></textarea></label>
        <p><button @click=${() => page.attempt(() => open(page, [textAsFile(text)]))}>${t.openText}</button></p>
        ${recent.length > 0 ? html`<h3>${t.recent}</h3>` : nothing}
        <div class="row">${recent.map((saved) => html`<button class="recent" @click=${() => restore(saved)}>${saved.label} <small>${when(saved)}</small></button>`)}</div>`;
    },
  };
}
