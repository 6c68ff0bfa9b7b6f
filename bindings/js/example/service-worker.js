// Asks the server first, so that the page is never out of date, and else gives what it last got.

/** @typedef {Event & { waitUntil(work: Promise<unknown>): void }} LongEvent */
/** @typedef {LongEvent & { request: Request, respondWith(response: Promise<Response>): void }} FetchEvent */

const CACHE = "sudokit";
/** How one of the page's files names another. */
const FILE_NAME = /"([\w./-]+\.(?:js|css|svg|json|wasm))"/g;

addEventListener("install", (event) => {
  const pages = ["./", "index.html"].map((page) => new URL(page, location.href).href);
  /** @type {LongEvent} */ (event).waitUntil(keepAll(new Set(pages)));
});

addEventListener("fetch", (event) => {
  const fetching = /** @type {FetchEvent} */ (event);
  if (fetching.request.method === "GET") fetching.respondWith(answer(fetching));
});

/**
 * Keeps these files and all that they lead to, since the first visit went past this worker.
 * @param {Set<string>} files
 */
async function keepAll(files) {
  const cache = await caches.open(CACHE);
  for (const file of files) {
    const response = await fetch(file);
    if (!response.ok) continue;
    const text = file.endsWith(".wasm") ? "" : await response.clone().text();
    for (const [, name = ""] of text.matchAll(FILE_NAME)) files.add(new URL(name, file).href);
    await cache.put(file, response);
  }
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const response = await fetch(request).catch(() => Response.error());
  if (!response.ok) return (await caches.match(request, { ignoreSearch: true })) ?? response;
  const copy = response.clone();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.put(request, copy)));
  return response;
}
