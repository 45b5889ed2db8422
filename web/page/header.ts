import { html, type TemplateResult } from 'lit-html';
import type { Dialog, Page } from './context';
import { openDialog } from './open-dialog';
import { saveDialog } from './save-dialog';
import { ShareDialog } from './share-dialog';
import { worksheetDialog } from './worksheet-dialog';

export type Tab = 'sandbox' | 'compare' | 'lessons';

export interface HeaderActions {
  readonly tab: Tab;
  go(tab: Tab): void;
  switchLanguage(): void;
  switchTheme(): void;
}

export function header(page: Page, { tab, go, switchLanguage, switchTheme }: HeaderActions): TemplateResult {
  const { t } = page;
  const opener = (label: string, dialog: () => Dialog): TemplateResult =>
    html`<button aria-haspopup="dialog" @click=${() => page.show(dialog())}>${label}</button>`;
  return html`<h1>A* Lab</h1>
    <nav aria-label=${t.nav.name}>${(['sandbox', 'compare', 'lessons'] as const).map(
      (name) =>
        html`<button aria-current=${name === tab ? 'page' : 'false'} @click=${() => go(name)}>${t.nav[name]}</button>`,
    )}</nav>
    <div class="row files" ?hidden=${tab === 'lessons'}>
      ${opener(t.open.name, () => openDialog(page))}${opener(t.save.name, () => saveDialog(page))}
      ${opener(t.worksheet.name, () => worksheetDialog(page))}${opener(t.share.name, () => new ShareDialog(page))}
    </div>
    <div class="row look">
      <button lang=${page.language === 'en' ? 'ko' : 'en'} @click=${switchLanguage}>${t.otherLanguage}</button>
      <button aria-label=${t.theme} title=${t.theme} @click=${switchTheme}>
        <svg class="icon" aria-hidden="true" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6"></circle><path d="M8 2a6 6 0 000 12z" fill="currentColor"></path></svg>
      </button>
    </div>`;
}
