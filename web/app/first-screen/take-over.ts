import type { AstarLabElement } from '../../element/public';

/** Removes the first screen that came as HTML, and carries on with what was done on it. */
export function takeOverFirstScreen(lab: AstarLabElement): void {
  // The engine did not come, and the first screen says so.
  if (!lab.scene && document.documentElement.hasAttribute('data-unfetched')) return;
  const screen = document.querySelector('#first-screen');
  const hadFocus = screen?.contains(document.activeElement);
  if (screen?.querySelector('[aria-busy]')) lab.play();
  screen?.remove();
  if (hadFocus) lab.shadowRoot?.querySelector<HTMLElement>('.primary')?.focus();
}
