// Keeps the site for when there is no network. With one, the server decides what a page is, so
// a release shows at the next load, and other pages on the origin are never given a stale embed.

import { clientsClaim } from "workbox-core";
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, NetworkOnly } from "workbox-strategies";

/** The build fills it in. A file without a revision has its hash in its name. */
declare const FILES: PrecacheEntry[];

/** What is used of a service worker's scope. Its own types clash with those of pages. */
declare const self: EventTarget & {
  location: Location;
  registration: ServiceWorkerRegistration;
  clients: { matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
};

type Extendable = Parameters<PrecacheController["install"]>[0];

/** A network that is this slow to answer counts as none. */
const PATIENCE_SECONDS = 4;

const { scope } = self.registration;
const cacheName = `tickscope ${scope}`;
const release = new PrecacheController({ cacheName });
release.addToCacheList(FILES);

self.addEventListener("install", (event) => {
  void release.install(event as Extendable);
  void self.skipWaiting();
});
clientsClaim();

/** A page asks whether its own scripts are still this release's. */
self.addEventListener("message", (event) => {
  const { data: scripts, ports } = event as MessageEvent<string[]>;
  ports[0]?.postMessage(scripts.every((script) => release.getCacheKeyForURL(script)));
});

// An open tab may yet ask for a script of an earlier release, which the server has dropped.
registerRoute(({ url }) => isHashed(url), new CacheFirst({ cacheName }));

const whenOffline = {
  handlerWillStart: async ({ event }: { event: Extendable }) => event.waitUntil(dropEarlier(event)),
  handlerDidError: ({ request }: { request: Request }) =>
    release.matchPrecache(fileOf(request.url)),
};
registerRoute(
  ({ url }) => release.getCacheKeyForURL(fileOf(url.href)),
  new NetworkOnly({ networkTimeoutSeconds: PATIENCE_SECONDS, plugins: [whenOffline] }),
);

function isHashed({ href }: URL) {
  return (
    href.startsWith(scope) &&
    /^(assets\/[^/?]+|embed\/[^/?]+\.wasm)$/.test(href.slice(scope.length))
  );
}

function fileOf(address: string) {
  return address.replace(/[?#].*/s, "").replace(/\/$/, "/index.html");
}

/** Drops what earlier releases left, once no tab can need it and no later one is on its way. */
async function dropEarlier(event: Extendable) {
  const { installing, waiting } = self.registration;
  if (!installing && !waiting && (await self.clients.matchAll()).length === 0) {
    await release.activate(event);
  }
}
