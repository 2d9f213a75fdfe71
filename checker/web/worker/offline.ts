// The service worker: it holds one whole edition of the site, so that the page works with no network.
declare const self: ServiceWorkerGlobalScope;
/** The build fills it in. */
declare const SITE: { edition: string; files: string[] };

const family = `provost ${self.registration.scope} `;
const own = family + SITE.edition;

async function fill(): Promise<void> {
  // A script's name changes with its content. The other files keep theirs, and the browser may hold an older one.
  const requests = SITE.files.map((file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "no-cache" }));
  await (await caches.open(own)).addAll(requests);
}

/** A new edition takes over only once every tab of the old one is closed. */
async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== own);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: own, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fill()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

export type {};
