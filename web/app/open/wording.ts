// A reading in the page's language, for the notice and the preview.
import { html } from 'lit-html';
import type { Part, PartRole, Phrase } from '../../import/reading';
import { language } from '../shell/language';
import { t } from './messages';

export const said = (phrase: Phrase): string => phrase(language.value);

export const nameOfRole = (role: PartRole): string =>
  typeof role === 'number' ? t.reading.cost(role) : t.reading.roles[role];

/** A symbol is set apart from the words around it, which it may look like. */
export const nameOfPart = ({ kind, face, name }: Part): unknown =>
  kind === 'symbol' && face ? html`<code class="symbol">${face}</code>` : html`<bdi>${said(name)}</bdi>`;
