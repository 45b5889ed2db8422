import { html } from 'lit-html';
import { attempt, type Dialog } from '../shell/dialogs';
import { filesChosen, withText } from '../shell/fields';
import { t as shellWords } from '../shell/messages';
import type { Opener } from './drops-and-pastes';
import { t } from './messages';

export function chooseFilesDialog(open: Opener): Dialog {
  let text = '';
  const typed = withText((next) => (text = next));

  return {
    name: 'open',
    title: () => shellWords.files.open,
    content() {
      return html`<label class="file">${t.choose}<input type="file" multiple @change=${filesChosen(open)}></label>
        <p class="note">${t.formats}</p>
        <label>${t.typed}<textarea class="code" rows="5" spellcheck="false" autocapitalize="off" placeholder="S..#.&#10;.#...&#10;...#G" .value=${text} @input=${typed}></textarea></label>
        <p><button @click=${() => attempt(() => open(text))}>${t.openText}</button></p>`;
    },
  };
}
