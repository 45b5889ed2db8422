// The buttons and fields by which what is shared leaves the dialog.
import type { ReadonlySignal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { rich } from '../../board/controls';
import { writeSceneFile } from '../../formats/scene-file';
import { copyButton } from '../../panels/copy-button';
import { m } from '../shell/language';
import type { Form, ShareChoices } from './choices';
import { copyField, fileChoice } from './fields';
import { lessonsDownload } from './lessons';
import { t } from './messages';
import { type SharePayload, sharedArt } from './payload';
import { codePenForm, standaloneHtml } from './post/snippets';
import { pageAddress } from './site/address';
import { BUNDLE_FILES } from './site/bundles';
import { askForAddress, linkTo } from './site/published';
import type { ShareTexts, Texts } from './texts';

const LONG_LINK = 2000;
const LONG_SNIPPET = 50_000;

export interface Sharing {
  readonly choices: ShareChoices;
  readonly payload: SharePayload;
  readonly texts: ShareTexts;
  /** The text of astar-lab.js: undefined while it loads, and empty if it cannot be loaded. */
  readonly source: ReadonlySignal<string | undefined>;
  save(extension: string, content: BlobPart): void;
}

const note = (text: string): TemplateResult => html`<p class="note">${rich(text)}</p>`;

function withSource({ source: { value: source } }: Sharing, content: (source: string) => unknown): unknown {
  if (source) return content(source);
  return source === undefined ? nothing : html`<span class="warning">${t.noSource(BUNDLE_FILES.widget)}</span>`;
}

function files(sharing: Sharing, more: unknown = nothing): TemplateResult {
  const { payload, save } = sharing;
  const page = (source: string): unknown =>
    fileChoice(t.downloadHtml, t.aboutHtml, () =>
      save('html', standaloneHtml(source, payload.widget.value, payload.scene.value.title)),
    );
  const scene = fileChoice(t.downloadScene, t.aboutScene, () => save('json', writeSceneFile(payload.scene.value)));
  return html`<div class="downloads">${withSource(sharing, page)}${scene}${more}</div>`;
}

function tooLarge(sharing: Sharing, isLinked: boolean): TemplateResult {
  const { payload } = sharing;
  const hasArt = sharedArt(payload.scene.value)?.hasImages;
  const [ofMap, ofArt] = isLinked
    ? [t.tooLongForLink, t.artTooLargeForLink]
    : [t.tooLongForSnippet, t.artTooLargeForSnippet];
  return html`<p class="warning" role="status">${hasArt ? ofArt : ofMap}</p>${files(sharing)}
    ${hasArt ? html`<p><button class="link" @click=${() => payload.leaveOutArt()}>${t.withoutArt}</button></p>` : nothing}`;
}

function codePen({ payload }: Sharing, source: string): TemplateResult {
  const { action, data } = codePenForm(source, payload.widget.value, payload.scene.value.title);
  return html`<form method="post" action=${action} target="_blank" rel="noopener">
      <input type="hidden" name="data" .value=${data}><button class="primary">${t.openCodePen}</button>
    </form>
    ${note(t.how.codePen)}<ol class="note">${t.penSteps.map((step) => html`<li>${rich(step)}</li>`)}</ol>`;
}

function copyable({ texts }: Sharing, part: 'main' | 'address', label: string, long: number): TemplateResult {
  const text = texts.shown.value?.[part] ?? '';
  return html`${copyField(label, text, async () => (await texts.latest)[part] ?? '')}
    ${text.length > long ? html`<p class="warning">${t.tooLong}</p>` : nothing}`;
}

/** A script that is inside is too long to show, or to copy by hand where the browser gives no clipboard. */
function snippet(sharing: Sharing, { main, hasScriptInside }: Texts): unknown {
  if (!main) return html`<p>${t.script.needsAddress}</p>`;
  if (!hasScriptInside) return [copyable(sharing, 'main', t.gives.script, LONG_SNIPPET), note(t.how.script)];
  const latest = async (): Promise<string> => (await sharing.texts.latest).main ?? '';
  return html`<div class="copyable">${copyButton(m, main, { latest, isPrimary: true })}
      <button class="link" @click=${async () => sharing.save('txt', await latest())}>${t.script.downloadSnippet}</button>
    </div>
    ${note(`${t.how.script} ${t.script.inside(Math.round(main.length / 1000))}`)}`;
}

function linked(sharing: Sharing, form: 'link' | 'iframe', { main, link }: Texts): unknown {
  const here =
    link && html`<p><a href=${linkTo(pageAddress(location.href), link)} target="_blank">${t.openHere}</a></p>`;
  if (!main) return [note(sharing.payload.shared.value.answer ? t.answerNeedsLink : t.orFile), files(sharing), here];
  return [
    copyable(sharing, 'main', t.gives[form], form === 'link' ? LONG_LINK : LONG_SNIPPET),
    note(t.how[form]),
    form === 'iframe' ? [copyable(sharing, 'address', t.embedAddress, LONG_LINK), note(t.how.address)] : nothing,
  ];
}

export function handover(sharing: Sharing, form: Exclude<Form, 'picture'>): unknown {
  const { payload, texts } = sharing;
  if (form === 'file') return files(sharing, lessonsDownload());
  if (form === 'codePen')
    return payload.isHuge.value ? tooLarge(sharing, false) : withSource(sharing, (source) => codePen(sharing, source));
  const shown = texts.shown.value;
  if (shown?.form !== form) return form === 'link' ? nothing : withSource(sharing, () => nothing);
  if (shown.isAnswerTooLong) return html`<p class="warning" role="status">${t.answerTooLong}</p>`;
  if (shown.isTooLong) return tooLarge(sharing, form !== 'script');
  if (form === 'script') return snippet(sharing, shown);
  return html`${askForAddress(form === 'link' ? 'page' : 'site')}${linked(sharing, form, shown)}`;
}
