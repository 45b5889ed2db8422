declare global {
  /** Set by dist/widget-source.js. */
  var astarLabSource: string | undefined;
}

/** The folder that holds this script and the rest of the site. */
export const siteFolder = new URL('.', (document.currentScript as HTMLScriptElement).src);

/** The text of astar-lab.js. It comes as a script, since a page opened from disk cannot fetch. */
export async function widgetSource(): Promise<string | undefined> {
  if (!globalThis.astarLabSource) {
    const src = new URL('widget-source.js', siteFolder).href;
    await new Promise((settle) =>
      document.head.append(Object.assign(document.createElement('script'), { src, onload: settle, onerror: settle })),
    );
  }
  return globalThis.astarLabSource;
}
