// The service worker. A page always comes from the server if the server answers, so that an upgrade
// shows at once. Otherwise it comes from the newest build that is kept here whole.

import { cacheNames } from "workbox-core";
import { matchPrecache, precacheAndRoute, type PrecacheEntry } from "workbox-precaching";

// The DOM's types and a worker's cannot be loaded together, so the little that is used is here.
interface WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(done: Promise<unknown>): void;
}
declare const self: {
  __WB_MANIFEST: PrecacheEntry[];
  clients: { claim(): Promise<void> };
  location: Location;
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PATIENCE_MS = 4000;
/** Matches the end of a catalogue's name, as in "assets/text-0123456789.de.js". */
const CATALOGUE = /(\/text-\w+)\.\w+\.js$/;
/** The page names its interface's language as it registers the worker, and only that one is kept. */
const language = new URLSearchParams(self.location.search).get("language") ?? "en";
const inKeptLanguage = (url: string) => url.replace(CATALOGUE, `$1.${language}.js`);
/** These pages work offline, or wait for the network by themselves. */
const PAGES: [address: RegExp, file: string][] = [
  [/^\/$/, "/home.html"],
  [/^\/about$/, "/about.html"],
  [/^\/search\/[^/]+$/, "/search.html"],
  [/^\/wordle\/[^/]+$/, "/wordle.html"],
];

/** Chromium can leave a newer worker waiting for five minutes, though it asked not to wait. */
async function keptPage(file: string): Promise<Response | undefined> {
  if (!self.registration.waiting) return matchPrecache(file);
  const cache = await caches.open(cacheNames.precache);
  return (await cache.matchAll(file, { ignoreSearch: true })).at(-1);
}

/**
 * An asset's name depends on its content, so a copy in any worker's cache will do. A page that cannot
 * get its language's catalogue is shown in the language that is kept.
 */
async function asset(request: Request): Promise<Response> {
  const response = (await caches.match(request)) ?? (await fetch(request).catch(Response.error));
  return response.ok ? response : ((await caches.match(inKeptLanguage(request.url))) ?? response);
}

async function page(request: Request, file: string): Promise<Response> {
  const fresh = fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  // A proxy answers 502 for a server that is down.
  return response && response.status < 500 ? response : ((await keptPage(file)) ?? fresh);
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const file = PAGES.find(([address]) => address.test(pathname))?.[1];
  if (file && request.mode === "navigate") event.respondWith(page(request, file));
  else if (pathname.startsWith("/assets/")) event.respondWith(asset(request));
});
precacheAndRoute(
  self.__WB_MANIFEST.filter(({ url }) => url === inKeptLanguage(url)),
  { cleanURLs: false, directoryIndex: "" },
);
