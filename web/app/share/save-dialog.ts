import { computed, signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { ARRAY_FORMATS, type ArrayFormat, type WrittenArray } from '../../export/arrays';
import type { Written } from '../../export/map-writers';
import { writeSceneFile } from '../../formats/scene-file';
import { lazyCopyButton } from '../../panels/copy-button';
import { isEqual } from '../../scene/scene';
import type { Session } from '../../session/session';
import type { Dialog } from '../shell/dialogs';
import { download } from '../shell/download';
import { titleField } from '../shell/fields';
import { language, m } from '../shell/language';
import { t as shellWords } from '../shell/messages';
import { pageKindOf } from '../spaces';
import { fileChoice, radios } from './fields';
import { t } from './messages';

/** How much of an array is shown. */
const PREVIEW = { lines: 60, columns: 240 };

const format = signal<ArrayFormat>('python');

function arraySection(written: WrittenArray | undefined): TemplateResult {
  const words = t.save.array;
  if (!written) return html`<p class="note">${words.tooLarge}</p>`;
  const { text, legend } = written;
  const preview = text
    .trimEnd()
    .split('\n', PREVIEW.lines + 1)
    .map((line, index) => (index === PREVIEW.lines ? '…' : line))
    .map((line) => (line.length > PREVIEW.columns ? `${line.slice(0, PREVIEW.columns)}…` : line));
  return html`<section class="array" aria-labelledby="array-name">
    <h3 id="array-name">${words.name}</h3>
    ${radios('formats', words.name, ARRAY_FORMATS, format, (name) => [words.formats[name]])}
    <pre class="code" role="group" tabindex="0" aria-label=${words.preview}>${preview.join('\n')}</pre>
    ${format.value === 'judge' ? html`<p class="note">${words.judge(legend)}</p>` : nothing}
    ${lazyCopyButton(m, m.verdict.copy, [text], () => text)}</section>`;
}

export function saveDialog(session: Session, mapName: string): Dialog {
  // A large array takes a while to write, so typing a title does not write it again.
  let last = session.scene;
  const map = computed(() => {
    const { scene } = session;
    if (!isEqual({ ...last, title: scene.title }, scene)) last = scene;
    return last;
  });
  const array = computed(() => pageKindOf(map.value).sharing.array?.(map.value, format.value, t.save.array));
  return {
    name: 'share-save',
    title: () => shellWords.files.save,
    content() {
      const { scene } = session;
      const { sharing } = pageKindOf(scene);
      const choice = (name: string, extension: string, written: Written): TemplateResult => {
        const lost = new Intl.ListFormat(language.value).format(written.losses.map((loss) => t.save.losses[loss]));
        const about = lost ? t.save.leavesOut(lost) : t.save.holdsAll;
        return fileChoice(name, about, () => download(scene.title || mapName, extension, written.text));
      };
      return html`${titleField(session)}
        <div class="downloads">
          ${choice(t.save.sceneFile, 'json', { text: writeSceneFile(scene), losses: [] })}
          ${sharing.files(scene).map(({ name, extension, written }) => choice(name, extension, written))}
        </div>
        ${sharing.array ? arraySection(array.value) : nothing}`;
    },
  };
}
