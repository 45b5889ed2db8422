import { html } from 'lit-html';
import { isInTextField } from '../../element/shortcuts';
import { type Dialog, dialog, showDialog } from './dialogs';
import { t } from './messages';

export const keysDialog: Dialog = {
  name: 'shell-keys',
  title: () => t.keys.name,
  content: () =>
    t.keys.groups.map(
      ({ name, keys }) =>
        html`<h3>${name}</h3><dl class="keys">${keys.map(([key, does]) => html`<dt><kbd>${key}</kbd></dt><dd>${does}</dd>`)}</dl>`,
    ),
};

export function showKeysOnQuestionMark(): void {
  addEventListener('keydown', (event) => {
    if (event.key !== '?' || isInTextField(event) || dialog.value) return;
    event.preventDefault();
    showDialog(keysDialog);
  });
}
