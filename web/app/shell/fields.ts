// Fields that several features have.

import { html, type TemplateResult } from 'lit-html';
import { field } from '../../board/fields';
import { retitle } from '../../scene/edits';
import { MAX_TITLE_LENGTH } from '../../scene/scene';
import type { Session } from '../../session/session';
import { attempt } from './dialogs';
import { t } from './messages';

/** A listener that hands on the text of its field. */
export const withText =
  (use: (text: string) => unknown) =>
  ({ target }: Event): unknown =>
    use((target as HTMLInputElement).value);

/** For `ref`. Unlike `autofocus`, it also works in a dialog that is already open. */
export const focusOnArrival = (element: Element | undefined): void =>
  queueMicrotask(() => {
    if (element instanceof HTMLElement) element.focus();
    if (element instanceof HTMLInputElement) element.select();
  });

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

export function titleField(session: Session): TemplateResult {
  // With each key, so that nothing is left to change, or to move, between the press on a button and its click.
  const type = ({ target }: Event): void =>
    session.history.edit(retitle(session.scene, (target as HTMLInputElement).value), target as object);
  return field(t.title, html`<input maxlength=${MAX_TITLE_LENGTH} value=${session.scene.title} @input=${type}>`);
}
