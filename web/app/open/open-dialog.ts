import { html } from 'lit-html';
import { attempt, type Dialog } from '../shell/dialogs';
import { filesChosen, withText } from '../shell/fields';
import { type Opener, textAsFile } from './drops-and-pastes';
import { t } from './messages';

export function openDialog(open: Opener): Dialog {
  let text = '';
  const typed = withText((next) => (text = next));

  return {
    name: 'open',
    title: () => t.name,
    content() {
      return html`<label class="file">${t.choose}<input type="file" multiple @change=${filesChosen(open)}></label>
        <p class="note">${t.formats}</p>
        <label>${t.typed}<textarea class="code" rows="5" spellcheck="false" autocapitalize="off" placeholder="S..#.&#10;.#...&#10;...#G" .value=${text} @input=${typed}></textarea></label>
        <p><button @click=${() => attempt(() => open([textAsFile(text)]))}>${t.openText}</button></p>`;
    },
  };
}
