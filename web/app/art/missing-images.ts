// The images that a map names and lacks. They can be added at any time, by the notice, the palette or a drop.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { FileError } from '../../formats/file-error';
import { attachImages, fileFor, IMAGE_TYPES, isMissing } from '../../import/art/images';
import type { Session } from '../../playback/session';
import type { Scene } from '../../scene/scene';
import type { Sheet } from '../../spaces/grid/art/art';
import { showDialog } from '../shell/dialogs';
import { filesChosen } from '../shell/fields';
import { failureText } from '../shell/language';
import { dismiss, notify } from '../shell/notices';
import { t } from './messages';

const MOST_NAMED = 5;

const missingIn = ({ art }: Scene): Sheet[] => art?.sheets.filter(isMissing) ?? [];

export const isMissingFrom = (scene: Scene, files: File[]): boolean =>
  files.every(({ type }) => type.startsWith('image/')) && missingIn(scene).some((sheet) => fileFor(sheet, files));

export const imageField = (label: string, use: (files: File[]) => unknown, takesMany = true): TemplateResult =>
  html`<label class="pill chooser">${label}<input type="file" accept=${IMAGE_TYPES.join()} ?multiple=${takesMany} @change=${filesChosen(use)}></label>`;

export async function addImages(session: Session, files: File[]): Promise<void> {
  const before = session.scene.art;
  if (!before) return;
  const { art, faults } = await attachImages(before, files);
  const { scene } = session;
  // Another map may have been opened meanwhile.
  if (scene.art?.sheets !== before.sheets) return;
  const isAdded = art.sheets.some((sheet, slot) => sheet !== before.sheets[slot]);
  if (isAdded) session.history.edit({ ...scene, art: { ...scene.art, sheets: art.sheets } });
  showDialog();
  sayWhatIsMissing(session, faults, !isAdded && faults.length === 0);
}

export function sayWhatIsMissing(session: Session, faults: readonly FileError[], noneMatched = false): void {
  const names = missingIn(session.scene).map(({ name }) => name);
  if (names.length === 0 && faults.length === 0) {
    dismiss('images');
    return;
  }
  notify('images', () => {
    const listed = names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? ', …' : '');
    const problems = [...faults.map((fault) => failureText(fault)), ...(noneMatched ? [t.noneMatches] : [])];
    return html`${problems.map((problem) => html`<span class="warning" role="alert">${problem}</span> `)}
      ${names.length > 0 ? html`<span>${t.missing(listed)}</span> ${imageField(t.addMissing, (files) => addImages(session, files))}` : nothing}`;
  });
}
