// The script at the top of the built index.html.

/** Set by the build: the page's module, and then all that it needs before it can draw. */
declare const MODULES: readonly [string, ...string[]];

function addToHead<Tag extends 'script' | 'link'>(tag: Tag, properties: Partial<HTMLElementTagNameMap[Tag]>): void {
  const element = Object.assign(document.createElement(tag), properties);
  element.addEventListener('error', () => document.documentElement.toggleAttribute('data-unfetched', true));
  document.head.append(element);
}

// A page opened from disk cannot import modules.
const isFromDisk = location.protocol === 'file:';
if (!isFromDisk) for (const href of MODULES) addToHead('link', { rel: 'modulepreload', href });
document.addEventListener('DOMContentLoaded', () =>
  addToHead('script', isFromDisk ? { src: 'page.js' } : { type: 'module', src: MODULES[0] }),
);

export {};
