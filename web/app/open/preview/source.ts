// The opened text, with what was used and what is in doubt marked, and the choice of which lines to read.
import { signal } from '@preact/signals-core';
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { ref } from 'lit-html/directives/ref.js';
import { type Lines, linesIn, type Reading, type TextFile } from '../../../import/reading';
import { t } from '../messages';
import { type Mark, markedLines, type Run } from './marks';

const LONGEST_LINE = 400;

/** Brings the first line in doubt, or else the first that was used, into view. The dialog itself stays still. */
function scrollToMark(listing: Element | undefined): void {
  queueMicrotask(() => {
    const line = listing?.querySelector('[data-mark=doubt]') ?? listing?.querySelector('[data-mark=used]');
    if (line instanceof HTMLElement) listing?.scrollTo({ top: line.offsetTop - 3 * line.offsetHeight });
  });
}

function linesAt(node: Node | null | undefined): Lines | undefined {
  const line = (node instanceof Element ? node : node?.parentElement)?.closest<HTMLElement>('[data-first]');
  const file = line?.closest<HTMLElement>('[data-file]')?.dataset.file;
  return line && file
    ? { file: Number(file), first: Number(line.dataset.first), last: Number(line.dataset.last) }
    : undefined;
}

export class SourceView {
  readonly #files: readonly { name: string; lines: string[] }[];
  /** What the fields hold, until it is read. */
  readonly #range = signal<Lines | undefined>(undefined);

  constructor(
    texts: readonly TextFile[],
    private readonly select: (lines: Lines | undefined) => unknown,
  ) {
    this.#files = texts.map(({ name, text }) => ({ name, lines: linesIn(text.trimEnd()) }));
  }

  /** For `selectionchange`: selecting some of the text fills in the fields. */
  readonly followSelection = (): void => {
    const selection = getSelection();
    const [from, to] = [linesAt(selection?.anchorNode), linesAt(selection?.focusNode)];
    if (!from || from.file !== to?.file || selection?.isCollapsed) return;
    this.#range.value = { file: from.file, first: Math.min(from.first, to.first), last: Math.max(from.last, to.last) };
  };

  content(reading: Reading): unknown {
    const marks: Mark[] = ['used', 'doubt'];
    return html`<section class="source" ?data-several=${this.#files.length > 1} aria-label=${t.source.name}>
      ${this.#files.map((_, file) => this.#listing(reading, file))}
      <p class="note key">${marks.map((mark) => html`<span><i data-mark=${mark}></i>${t.source.marks[mark]}</span>`)}</p>
    </section>`;
  }

  #listing(reading: Reading, file: number): unknown {
    const { name = '', lines = [] } = this.#files[file] ?? {};
    const runLine = ({ first, last, mark }: Run): unknown =>
      html`<div data-first=${first} data-last=${last} data-mark=${mark ?? nothing} title=${mark ? t.source.marks[mark] : nothing}>${
        first === last ? lines[first - 1]?.slice(0, LONGEST_LINE) : html`<em>${t.source.folded(last - first + 1)}</em>`
      }</div>`;
    return html`${this.#files.length > 1 ? html`<h3><bdi>${name}</bdi></h3>` : nothing}
      <div class="code listing" role="group" tabindex="0" aria-label=${name} data-file=${file} ${ref(scrollToMark)}>${markedLines(reading, file, lines.length).map(runLine)}</div>
      ${lines.length > 1 ? this.#rangeForm(reading, { file, first: 1, last: lines.length }) : nothing}`;
  }

  #rangeForm({ selection }: Reading, all: Lines): unknown {
    const range = [this.#range.value, selection].find((each) => each?.file === all.file) ?? all;
    const numberField = (end: 'first' | 'last'): unknown => {
      const typed = ({ target }: Event): void => {
        this.#range.value = { ...range, [end]: (target as HTMLInputElement).valueAsNumber || all[end] };
      };
      return html`<input type="number" required aria-label=${t.source[end]} min="1" max=${all.last} .value=${live(String(range[end]))} @change=${typed}>`;
    };
    const read =
      (lines: Lines | undefined) =>
      (event: Event): void => {
        event.preventDefault();
        this.#range.value = undefined;
        this.select(lines);
      };
    const ordered = { ...range, first: Math.min(range.first, range.last), last: Math.max(range.first, range.last) };
    return html`<form class="row" @submit=${read(ordered)}>
      <span>${t.source.lines} ${numberField('first')} – ${numberField('last')}</span>
      <button>${t.source.readThese}</button>
      ${selection?.file === all.file ? html`<button type="button" class="link" @click=${read(undefined)}>${t.source.readAll}</button>` : nothing}
    </form>`;
  }
}
