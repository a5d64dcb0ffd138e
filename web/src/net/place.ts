/**
 * The page is served in two ways: by the server, or as a static site that runs in the browser
 * alone. A file host knows nothing of our addresses, so there they follow a `#`.
 */

const meta = (name: string) =>
  globalThis.document?.head.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;

/** The static site's version, which `spades site` writes into the page. */
export const RELEASE = meta("offline");
/** There is no server, and so nobody else to play with. */
export const OFFLINE = RELEASE !== undefined;
const server = meta("server");
/** Where the static site sends those who want other people, if anywhere. */
export const SERVER = server && new URL(server, location.href).href;
/** A server that offers the site has a service worker of its own, which leads here without it. */
export const FALLBACK = meta("fallback");

export const hrefOf = (path: string) => (OFFLINE ? `#${path}` : path);

/** For a link to pass on. */
export const fullAddress = (path: string) => new URL(hrefOf(path), location.href).href;

/** The address on show, with its query. */
export const currentAddress = () =>
  OFFLINE ? location.hash.replace(/^#?\/*/, "/") : location.pathname + location.search;

/** Changes the address bar, and nothing else. */
export const replaceAddress = (path: string) =>
  history.replaceState(history.state, "", hrefOf(path));
