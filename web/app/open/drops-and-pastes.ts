import { isInTextField } from '../../element/shortcuts';
import { isGraphText } from '../../engine';
import { attempt } from '../shell/dialogs';

/** Takes files, or text that was pasted. */
export type Opener = (given: File[] | string) => Promise<void>;

/** A graph in another form, pasted over all of a graph's text, is opened as if pasted onto the page. */
function replacesGraphText(event: Event, text: string): boolean {
  const [field] = event.composedPath();
  if (!(field instanceof HTMLTextAreaElement && field.closest('[data-panel=text]'))) return false;
  return field.selectionEnd - field.selectionStart === field.value.length && !isGraphText(text);
}

export function acceptDropsAndPastes(open: Opener): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const files = [...(data?.files ?? [])];
    const text = data?.getData('text/plain') ?? '';
    const isTyping = isInTextField(event) && text !== '' && !replacesGraphText(event, text);
    if (isTyping || (files.length === 0 && !text.trim())) return;
    event.preventDefault();
    // A spreadsheet copies its cells as text and as a picture; the text is the exact one.
    const prefersText =
      files.length === 0 ||
      (event.type === 'paste' && /[\t\n]/.test(text.trim()) && files[0]?.type.startsWith('image/'));
    void attempt(() => open(prefersText ? text : files));
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));
}
