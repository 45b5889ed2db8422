/** The text of astar-lab.js, and the whole page as one HTML file. */
export const BUNDLE_FILES = { widget: 'widget-source.js', page: 'page-source.js' };
type Bundle = keyof typeof BUNDLE_FILES;

declare global {
  /** Set by those files. */
  var astarLabSources: Partial<Record<Bundle, string>> | undefined;
}

/** Whether the scripts are inside the page, with no site around it. */
export const isOneFile = document.documentElement.hasAttribute('data-one-file');

/** The folder that holds the rest of the site. The repository's own index.html stands above it, and says so. */
export const siteFolder = new URL(document.documentElement.dataset.site ?? '.', location.href);

/** Settles whether or not it loads. A page opened from disk can neither fetch nor import. */
export function addScript(file: string): Promise<unknown> {
  const src = new URL(file, siteFolder).href;
  return new Promise((settle) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload: settle, onerror: settle })),
  );
}

export async function loadBundle(name: Bundle): Promise<string | undefined> {
  if (!globalThis.astarLabSources?.[name]) await addScript(BUNDLE_FILES[name]);
  return globalThis.astarLabSources?.[name];
}
