import { html, nothing, type TemplateResult } from 'lit-html';
import type { Lane } from '../board/context';

/** A card that folds. What is folded away is not worked out. */
export function panel(
  { view, index, update }: Lane,
  name: string,
  title: unknown,
  opensAtFirst: boolean,
  content: () => unknown,
): TemplateResult {
  const key = `${name}-${index}`;
  const isOpen = view.folds.get(key) ?? opensAtFirst;
  const toggle = (event: Event): void => {
    const { open } = event.target as HTMLDetailsElement;
    if (open !== isOpen) view.folds.set(key, open);
    update();
  };
  return html`<details class="card" part="panel" data-panel=${name} .open=${isOpen} @toggle=${toggle}>
    <summary>${title}</summary>${isOpen ? content() : nothing}
  </details>`;
}
