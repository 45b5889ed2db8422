import { signal } from '@preact/signals-core';

const VIEWS = ['lessons', 'gallery', 'test'] as const;

export interface Route {
  readonly view: 'sandbox' | (typeof VIEWS)[number];
  /** What follows the view: a lesson, or the rules of a test. */
  readonly part: string;
}

/** What stands in the sandbox's place. */
export interface PageView {
  /** For the tab, if it is more than the view's name. */
  title?(part: string): string | undefined;
  content(part: string): unknown;
}

function read(): Route {
  const [, name, part = ''] = /^#(\w+)(?:\/(.*))?$/.exec(location.hash) ?? [];
  const view = VIEWS.find((each) => each === name);
  return view ? { view, part } : { view: 'sandbox', part: '' };
}

export const route = signal(read());
addEventListener('popstate', () => {
  route.value = read();
});

/** Adds an entry to the tab's history. */
export function go(fragment: string, state: unknown): void {
  history.pushState(state, '', Object.assign(new URL(location.href), { hash: fragment }));
  const next = read();
  if (next.view !== route.peek().view || next.part !== route.peek().part) route.value = next;
}
