import { signal } from '@preact/signals-core';
import { html, type TemplateResult } from 'lit-html';
import { icon, menu } from '../../board/controls';
import { type DialogMaker, openDialog } from './dialogs';
import { language, m } from './language';
import { t } from './messages';

const TABS = ['sandbox', 'compare', 'lessons', 'gallery', 'test'] as const;
export type Tab = (typeof TABS)[number];

export interface HeaderActions {
  readonly tab: Tab;
  go(tab: Tab): void;
  present(): void;
  switchLanguage(): void;
  switchTheme(): void;
  /** What File holds, by label. */
  readonly files: readonly (readonly [label: string, dialog: DialogMaker])[];
  readonly share: DialogMaker;
}

const openMenu = signal<string | undefined>(undefined);

/** A narrow screen has one menu in place of the tabs, File and the language. Style sheets show one or the other. */
export function header({ tab, go, present, files, share, switchLanguage, switchTheme }: HeaderActions): TemplateResult {
  const opener = ([label, dialog]: HeaderActions['files'][number]): TemplateResult =>
    html`<button aria-haspopup="dialog" @click=${() => openDialog(dialog)}>${label}</button>`;
  const tabs = (): TemplateResult =>
    html`<nav aria-label=${t.nav.name}>${TABS.map((name) => html`<button aria-current=${name === tab ? 'page' : 'false'} @click=${() => go(name)}>${t.nav[name]}</button>`)}</nav>`;
  const otherLanguage = html`<button class="plain" lang=${language.value === 'en' ? 'ko' : 'en'} @click=${switchLanguage}>${t.otherLanguage}</button>`;
  const themeSwitch = html`<button @click=${switchTheme}>${t.theme}</button>`;
  const everything = (): unknown =>
    html`${tabs()}<hr>${files.map(opener)}<button @click=${present}>${m.timeline.present}</button><hr>${otherLanguage}${themeSwitch}`;
  return html`<h1>A* Lab</h1>
    <div class="wide">
      ${tabs()}${menu({ open: openMenu, name: t.file, face: [t.file, icon('down')], isPlain: true }, () => [files.map(opener), themeSwitch])}${otherLanguage}
    </div>
    <button class="share-button" aria-haspopup="dialog" ?hidden=${tab === 'gallery' || tab === 'test'} @click=${() => openDialog(share)}>${t.share}</button>
    <div class="narrow">${menu({ open: openMenu, name: t.menu, face: icon('menu'), isPlain: true }, everything)}</div>`;
}
