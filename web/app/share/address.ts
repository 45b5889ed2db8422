const LOCAL_HOSTS =
  /^(localhost|.*\.(localhost|local)|[^.]*|0\.0\.0\.0|(127|10)(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2})$/;

/** Whether readers elsewhere could open this address. */
export const isPublic = (url: URL): boolean => /^https?:$/.test(url.protocol) && !LOCAL_HOSTS.test(url.hostname);

/** The page's address without the query, the fragment or a password, none of which should be passed on. */
export function pageAddress(href: string): URL {
  return Object.assign(new URL(href), { hash: '', search: '', username: '', password: '' });
}

/** What someone typed as the site's public address, or nothing if it is not one. */
export function typedAddress(text: string): URL | undefined {
  const href = /^[a-z]+:\/\//i.test(text.trim()) ? text.trim() : `https://${text.trim()}`;
  let url: URL;
  try {
    url = pageAddress(href);
  } catch {
    return undefined;
  }
  // A folder typed without its last slash would be taken for a file.
  if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += '/';
  return isPublic(url) ? url : undefined;
}
