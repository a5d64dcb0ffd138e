// A service worker for a server's own pages, registered once its offline site has been downloaded.
// It keeps nothing. When the server cannot be reached, it answers with the way to that site.

const PATIENCE_MS = 10_000;
const FROM_A_PROXY = [502, 503, 504];
const NOT_OUR_PAGES = /^\/(api\/|offline\/|healthz|metrics)/;
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#0d3b2e">
<title>No connection</title>
<style>
  body { margin: 0; min-height: 100dvh; display: grid; place-items: center; text-align: center;
    background: #0d3b2e; color: #fff; font: 1.0625rem/1.45 system-ui, sans-serif }
  main { display: grid; gap: 0.75rem; max-width: 21rem; padding: 1.5rem }
  h1, p { margin: 0 0 0.25rem; text-wrap: balance } h1 { font-size: 1.5rem; line-height: 1.2 }
  a { padding: 0.8rem; border: 1px solid #fff6; border-radius: 0.75rem; color: inherit;
    font-weight: 600; text-decoration: none }
  .primary { border-color: #f6cb62; background: #f6cb62; color: #2a1f04 }
</style>
<main>
  <h1>The server cannot be reached</h1>
  <p>You can still play a separate game with the bots, on this device.</p>
  <a class="primary" href="/offline/">Play offline</a>
  <a href="">Try again</a>
</main>`;

async function answer(request) {
  const response = await Promise.race([
    fetch(request).catch(() => null),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
  if (response && !FROM_A_PROXY.includes(response.status)) return response;
  return new Response(PAGE, { headers: { "content-type": "text/html" } });
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode === "navigate" && !NOT_OUR_PAGES.test(new URL(url).pathname)) {
    event.respondWith(answer(event.request));
  }
});
