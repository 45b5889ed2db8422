import { signal } from '@preact/signals-core';

export interface Route {
  readonly view: 'sandbox' | 'lessons' | 'gallery';
  readonly lesson: string;
}

function read(): Route {
  const [, view, lesson = ''] = /^#(lessons|gallery)(?:\/(.*))?$/.exec(location.hash) ?? [];
  return { view: view === 'lessons' || view === 'gallery' ? view : 'sandbox', lesson };
}

export const route = signal(read());
addEventListener('popstate', () => {
  route.value = read();
});

/** Adds an entry to the tab's history. */
export function go(fragment: string, state: unknown): void {
  history.pushState(state, '', Object.assign(new URL(location.href), { hash: fragment }));
  const next = read();
  if (next.view !== route.peek().view || next.lesson !== route.peek().lesson) route.value = next;
}
