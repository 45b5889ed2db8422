// The images that a map names and lacks. They can be added at any time, by the notice, the palette or a drop.

import { html, nothing, type TemplateResult } from 'lit-html';
import type { FileError } from '../../../../formats/file-error';
import { attachImages, fileFor, IMAGE_TYPES, isMissing } from '../../../../import/art/images';
import type { Scene } from '../../../../scene/scene';
import type { Session } from '../../../../session/session';
import type { SpriteSheet } from '../../../../spaces/grid/art/art';
import { editGrid } from '../../../../spaces/grid/input/actions';
import { artOf } from '../../../../spaces/grid/scene';
import { showDialog } from '../../../shell/dialogs';
import { filesChosen } from '../../../shell/fields';
import { failureText } from '../../../shell/language';
import { dismiss, notify } from '../../../shell/notices';
import { t } from './messages';

const MOST_NAMED = 5;

const missingIn = (scene: Scene): SpriteSheet[] => artOf(scene)?.sheets.filter(isMissing) ?? [];

export const isMissingFrom = (scene: Scene, files: File[]): boolean =>
  files.every(({ type }) => type.startsWith('image/')) && missingIn(scene).some((sheet) => fileFor(sheet, files));

export const imageField = (label: string, use: (files: File[]) => unknown, takesMany = true): TemplateResult =>
  html`<label class="pill chooser">${label}<input type="file" accept=${IMAGE_TYPES.join()} ?multiple=${takesMany} @change=${filesChosen(use)}></label>`;

export async function addImages(session: Session, files: File[]): Promise<void> {
  const before = artOf(session.scene);
  if (!before) return;
  const { art, faults } = await attachImages(before, files);
  const now = artOf(session.scene);
  // Another map may have been opened meanwhile.
  if (now?.sheets !== before.sheets) return;
  const isAdded = art.sheets.some((sheet, slot) => sheet !== before.sheets[slot]);
  if (isAdded) editGrid(session, (scene) => ({ ...scene, art: { ...now, sheets: art.sheets } }));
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
