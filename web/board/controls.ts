// Small pieces of markup that the board and the panels share.
import type { Signal } from '@preact/signals-core';
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';

/** Strokes in a 16 × 16 box. Drawn rather than typed, since fonts lack some symbols and turn others into emoji. */
const ICONS = {
  play: 'M4.5 3v10l8-5z',
  pause: 'M5 3v10M6 3v10M10 3v10M11 3v10',
  first: 'M3 3v10M12 3L7 8l5 5',
  back: 'M10 3L5 8l5 5',
  forward: 'M6 3l5 5-5 5',
  last: 'M13 3v10M4 3l5 5-5 5',
  undo: 'M6 3L3 6l3 3M3 6h6a3.5 3.5 0 010 7H7',
  redo: 'M10 3l3 3-3 3M13 6H7a3.5 3.5 0 000 7h2',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  expand: 'M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4',
  fit: 'M6 2v4H2M10 2v4h4M14 10h-4v4M2 10h4v4',
  close: 'M4 4l8 8M12 4l-8 8',
  download: 'M8 2v8M4.5 7L8 10.5 11.5 7M3 14h10',
  tick: 'M3 8.5L6.5 12 13 4.5',
  down: 'M4.5 6.5L8 10l3.5-3.5',
  menu: 'M2.5 4h11M2.5 8h11M2.5 12h11',
  walk: 'M8 2a6 6 0 100 12A6 6 0 008 2M6 6.5v1M10 6.5v1',
  goal: 'M4 14V2l8 3-8 3',
  edge: 'M3 13L13 3',
  arrow: 'M3 13L13 3M7 3h6v6',
  move: 'M8 2v12M2 8h12M6.5 3.5L8 2l1.5 1.5M6.5 12.5L8 14l1.5-1.5M3.5 6.5L2 8l1.5 1.5M12.5 6.5L14 8l-1.5 1.5',
  shuffle: 'M2 4.5h2l6 7h4M2 11.5h2l6-7h4M12 2.5l2 2-2 2M12 9.5l2 2-2 2',
  look: 'M7 2a5 5 0 100 10A5 5 0 007 2M11 11l3 3',
};

export const icon = (name: keyof typeof ICONS): TemplateResult =>
  html`<svg class="icon" data-icon=${name} aria-hidden="true" viewBox="0 0 16 16"><path d=${ICONS[name]}></path></svg>`;

/** An idle button keeps the focus, which a disabled one would drop. */
export function iconButton(
  name: keyof typeof ICONS,
  label: string,
  action: () => void,
  isIdle = false,
): TemplateResult {
  return html`<button class="plain" part="button" aria-label=${label} title=${label} aria-disabled=${isIdle} @click=${action}>${icon(name)}</button>`;
}

/** A message with its bold parts. Everything in it stays text. */
export const rich = (text: string): unknown[] =>
  text.split('**').map((part, i) => (i % 2 ? html`<b>${part}</b>` : part));

export function select<T extends string | number>(
  label: string,
  chosen: T,
  choices: readonly T[],
  nameOf: (choice: T) => string,
  choose: (choice: T) => void,
  isDisabled: (choice: T) => boolean = () => false,
): TemplateResult {
  const change = (event: Event): void => choose(choices[(event.target as HTMLSelectElement).selectedIndex] ?? chosen);
  return html`<select aria-label=${label} ?disabled=${choices.every(isDisabled)} @change=${change}>${choices.map(
    (choice) =>
      html`<option value=${choice} .selected=${live(choice === chosen)} ?disabled=${isDisabled(choice)}>${nameOf(choice)}</option>`,
  )}</select>`;
}

/** The platform's own list, under a face that is only as wide as the choice. */
export const pill = (face: unknown, list: unknown, isPlain = false): TemplateResult =>
  html`<span class=${isPlain ? 'pill plain' : 'pill'}><span aria-hidden="true">${face}</span>${icon('down')}${list}</span>`;

/** The name has an element of its own, so that a narrow toolbar can cut it short. */
export const toolFace = (picture: unknown, name: string): TemplateResult =>
  html`${picture}<span class="name">${name}</span>`;

export interface Menu {
  /** Holds the name of whichever menu is open. */
  readonly open: Signal<string | undefined>;
  readonly name: string;
  readonly face: unknown;
  readonly isPlain?: boolean;
}

/** A button with a list of buttons under it. Choosing one, sending a form, Escape or a click elsewhere closes it. */
export function menu({ open, name, face, isPlain }: Menu, items: () => unknown): TemplateResult {
  const isOpen = open.value === name;
  const close = (event: Event): void => {
    open.value = undefined;
    (event.currentTarget as Element).closest('.menu')?.querySelector('button')?.focus();
  };
  // Before the item acts, so that a dialog that it opens knows where to give the focus back.
  const choose = {
    handleEvent: (event: Event) => (event.target as Element).closest('form') || close(event),
    capture: true,
  };
  const send = { handleEvent: close, capture: true };
  const toggle = (): void => {
    open.value = isOpen ? undefined : name;
  };
  const keydown = (event: KeyboardEvent): void => {
    if (!isOpen) return;
    const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('button, a, input')].filter(
      (item) => item.offsetParent,
    );
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === 'Escape') close(event);
    else if (step) buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
    else return;
    event.preventDefault();
  };
  const focusout = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (isOpen && relatedTarget && !(currentTarget as Element).contains(relatedTarget as Node)) open.value = undefined;
  };
  return html`<div class="menu" @keydown=${keydown} @focusout=${focusout}>
    <button class=${isPlain ? 'plain' : ''} part="button" aria-label=${name} aria-expanded=${isOpen} @click=${toggle}>${face}</button>
    ${isOpen ? html`<div class="backdrop" @click=${close}></div><div class="items" @click=${choose} @submit=${send}>${items()}</div>` : nothing}
  </div>`;
}
