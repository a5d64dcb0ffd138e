// The server writes these into the page. Vite's own server, and a test, have no such settings.
const head = globalThis.document?.head;

export const SITE_NAME = head?.querySelector("title")?.text ?? "Spades";
export const NOTICE = head?.querySelector<HTMLMetaElement>("meta[name=notice]")?.content ?? "";
/** Where this server offers play with no connection. A link there needs a `target` to leave the page. */
export const OFFLINE_SITE =
  head?.querySelector<HTMLMetaElement>("meta[name=offline-site]")?.content;
