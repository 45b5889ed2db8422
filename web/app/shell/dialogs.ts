import { signal } from '@preact/signals-core';
import { html, nothing, render } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { iconButton } from '../../board/controls';
import { keepDrawn } from '../../element/keep-drawn';
import { type InputError, isInputError } from '../../formats/file-error';
import { failureText } from './language';
import { t } from './messages';
import { dismiss, notify } from './notices';

export interface Dialog {
  /** Its feature's folder, perhaps with a hyphen and more. That feature's style sheet applies inside it. */
  readonly name: string;
  readonly isWide?: boolean;
  /** While it is open, the page prints its `.printed` part and nothing else. */
  readonly isPrintable?: boolean;
  /** It shows the sandbox's search, which must then run even if the board is out of sight. */
  readonly needsSearch?: boolean;
  /** Where cancelling leads. */
  readonly back?: Dialog | undefined;
  title(): string;
  content(): unknown;
  closed?(): void;
}

export const dialog = signal<Dialog | undefined>(undefined);
const failure = signal<InputError | undefined>(undefined);

export type DialogMaker = () => Dialog | Promise<Dialog>;

let awaited: DialogMaker | undefined;

/** Opens a dialog or, given nothing, closes the open one. */
export function showDialog(next?: Dialog): void {
  awaited = undefined;
  dialog.peek()?.closed?.();
  failure.value = undefined;
  dialog.value = next;
}

export const cancelDialog = (): void => showDialog(dialog.peek()?.back);

/** For a question about what is being opened: cancelling it leads back to the text that was typed. */
export function wayBack(): Dialog | undefined {
  const open = dialog.peek();
  return open?.name === 'open' ? open : open?.back;
}

/** Runs something that may fail on the visitor's input, and shows why if it does. */
export async function attempt(action: () => unknown): Promise<void> {
  dismiss('failure');
  failure.value = undefined;
  try {
    await action();
  } catch (error) {
    if (!isInputError(error)) throw error;
    if (dialog.value) failure.value = error;
    else notify('failure', () => `${failureText(error)} ${t.unchanged}`);
  }
}

/** Shows a dialog that may first have to be fetched, unless the visitor has gone on to something else by then. */
export const openDialog = (make: DialogMaker): Promise<void> =>
  attempt(async () => {
    awaited = make;
    const made = await make();
    if (awaited === make) showDialog(made);
  });

function contentOf(open: Dialog): unknown {
  const problem = failure.value && html`<p class="warning" role="alert">${failureText(failure.value)}</p>`;
  const close = iconButton('close', t.close, cancelDialog);
  return keyed(
    open,
    html`<div class="ends"><h2 id="dialog-title">${open.title()}</h2>${close}</div>${problem}${open.content()}`,
  );
}

export function drawDialogsIn(host: HTMLDialogElement): void {
  // `close` comes a task after Escape, by when a redrawing may have opened the dialog again.
  host.addEventListener('cancel', (event) => {
    if (event.target !== host) return;
    event.preventDefault();
    cancelDialog();
  });
  // A dialog is about the map that Back leaves.
  addEventListener('popstate', () => showDialog());
  host.addEventListener('close', () => !host.open && showDialog());
  keepDrawn(() => {
    const open = dialog.value;
    host.dataset.feature = open?.name ?? '';
    host.toggleAttribute('data-wide', open?.isWide === true);
    document.documentElement.toggleAttribute('data-printable', open?.isPrintable === true);
    render(open ? contentOf(open) : nothing, host);
    if (open && !host.open) host.showModal();
    if (!open && host.open) host.close();
  });
}
