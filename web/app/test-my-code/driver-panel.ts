// Where the visitor gets the maps: as a driver in their language, or as files.
import { strToU8, zipSync } from 'fflate';
import { html, type TemplateResult } from 'lit-html';
import { setter } from '../../board/fields';
import type { Tests } from '../../engine';
import { setOf } from '../../engine/testing/maps';
import { lazyCopyButton } from '../../panels/copy-button';
import { download } from '../shell/download';
import { m } from '../shell/language';
import { codeBlock } from './code';
import { DRIVERS, type DriverLanguage, driverSource } from './drivers';
import { fileLoops, inputFiles } from './drivers/files';
import { t } from './messages';
import { choices } from './rules-form';
import { LANGUAGES, type Testing } from './testing';

export const LANGUAGE_NAMES = { python: 'Python', javascript: 'JavaScript', cpp: 'C++', java: 'Java' };

const plainCode = (label: string, text: string): TemplateResult =>
  codeBlock(
    label,
    text
      .trimEnd()
      .split('\n')
      .map((line) => ({ text: line })),
  );

function driver(language: DriverLanguage, tests: Tests): TemplateResult {
  const { connection, whole } = driverSource(language, tests);
  const lines = connection.split('\n').map((text) => ({ text, isLit: /\b(astar|search)\(/.test(text) }));
  return html`<p>${t.howToRun[language]}</p>
    <div class="handover">${lazyCopyButton(m, t.copy, [whole], () => whole, true)}
      <button class="link" @click=${() => download('AStarLab', DRIVERS[language].extension, whole)}>${t.download}</button></div>
    ${codeBlock(t.connection, lines)}
    <details><summary>${t.wholeDriver}</summary>${plainCode(t.wholeDriver, whole)}</details>`;
}

function files(tests: Tests): TemplateResult {
  const texts = Object.entries(inputFiles(tests));
  const [name = '', first = ''] = texts[0] ?? [];
  const zipped = (): BlobPart =>
    new Uint8Array(zipSync(Object.fromEntries(texts.map(([file, text]) => [file, strToU8(text)]))));
  const set = setOf(tests.rules);
  const loops = fileLoops(set);
  return html`<p>${t.files.format[set]}</p>
    ${plainCode(name, first)}
    <p><button class="primary" @click=${() => download(`astar-lab-${set}`, 'zip', zipped())}>${t.files.download(texts.length)}</button></p>
    <p>${t.files.shell}</p>${plainCode(t.files.shell, loops.shell)}
    <p>${t.files.windows}</p>${plainCode(t.files.windows, loops.windows)}`;
}

export function driverPanel({ language, tests }: Testing): unknown {
  const chosen = language.value;
  return [
    choices(
      t.language,
      chosen,
      LANGUAGES,
      (each) => (each === 'files' ? t.files.name : LANGUAGE_NAMES[each]),
      setter(language),
    ),
    chosen === 'files' ? files(tests.value) : driver(chosen, tests.value),
  ];
}
