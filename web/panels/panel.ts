import { html, nothing, type TemplateResult } from 'lit-html';
import type { Board } from '../board/context';

/** Something to show beside a board: in a card of the widget, or a tab of the page. */
export interface Panel {
  readonly name: string;
  readonly title: string;
  /** What is out of sight is not worked out. */
  content(): unknown;
}

export function folding(
  { view, index }: Board,
  { name, title, content }: Panel,
  opensAtFirst: boolean,
): TemplateResult {
  const key = `${name}-${index}`;
  const isOpen = view.folds.value[key] ?? opensAtFirst;
  const toggle = (event: Event): void => {
    const { open } = event.target as HTMLDetailsElement;
    if (open !== isOpen) view.fold(key, open);
  };
  return html`<details class="card" part="panel" data-panel=${name} .open=${isOpen} @toggle=${toggle}>
    <summary>${title}</summary>${isOpen ? content() : nothing}
  </details>`;
}

export const section = ({ name, title, content }: Panel): TemplateResult =>
  html`<section part="panel" data-panel=${name}><h2>${title}</h2>${content()}</section>`;
