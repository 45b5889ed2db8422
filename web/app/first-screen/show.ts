// The script at the end of the built index.html. It shows the first screen while the page's code is on its way.

import { firstLanguage, storedPreference } from '../shell/stored-preferences';

function showFirstScreen(screen: HTMLElement): void {
  const root = document.documentElement;
  root.lang = firstLanguage();
  root.dataset.view = 'sandbox';
  const template = screen.querySelector<HTMLTemplateElement>(
    `[lang=${root.lang}][data-upright=${innerHeight > innerWidth}]`,
  );
  screen.append(template?.content ?? '');
  screen.hidden = false;
  const theme = storedPreference('theme');
  for (const themed of [root, screen.querySelector('.lab')]) themed?.setAttribute('data-theme', theme);

  // A link, or what an earlier visit left, brings another screen.
  if (location.hash || storedPreference('choices') || storedPreference('has-maps') || history.state?.id)
    screen.querySelector('main')?.remove();
  // Only Start works before the code is there.
  for (const part of screen.querySelectorAll<HTMLElement>(
    'header, .sandbox > :not(.timeline), .timeline > :not(.primary)',
  ))
    part.inert = true;
  const start = screen.querySelector('.primary');
  // The screen may be gone before a finger is lifted.
  for (const type of ['pointerdown', 'click'])
    start?.addEventListener(type, () => start.setAttribute('aria-busy', 'true'));
}

showFirstScreen(document.querySelector('#first-screen') as HTMLElement);
