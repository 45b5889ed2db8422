import { html } from 'lit-html';
import { attempt, type Dialog } from '../shell/dialogs';
import { words } from '../shell/preferences';
import { type Opener, textAsFile } from './drops-and-pastes';

/** For a file field's `change`. */
export const filesChosen =
  (open: (files: File[]) => unknown) =>
  ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Or choosing the same file again, once corrected, would do nothing.
    input.value = '';
    if (files.length > 0) void attempt(() => open(files));
  };

export function openDialog(open: Opener): Dialog {
  let text = '';
  const typed = ({ target }: Event): void => {
    text = (target as HTMLTextAreaElement).value;
  };

  return {
    name: 'open',
    title: () => words.value.t.open.name,
    content() {
      const t = words.value.t.open;
      return html`<label class="file">${t.choose}<input type="file" multiple @change=${filesChosen(open)}></label>
        <p class="note">${t.formats}</p>
        <label>${t.typed}<textarea class="code" rows="5" spellcheck="false" autocapitalize="off" placeholder="S..#.&#10;.#...&#10;...#G" .value=${text} @input=${typed}></textarea></label>
        <p><button @click=${() => attempt(() => open([textAsFile(text)]))}>${t.openText}</button></p>`;
    },
  };
}
