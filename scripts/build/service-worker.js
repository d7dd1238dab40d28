// The source of site/service-worker.js. It runs in the browser; app.js bundles it and fills in FILES.
/* global FILES */
import { clientsClaim } from 'workbox-core';
import { addRoute, precache, PrecacheFallbackPlugin } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { NetworkFirst } from 'workbox-strategies';

const LIST = /\.(csv|tsv|txt|xlsx|json|ipuz|puz)$/;

precache(FILES);

// An editor replaces a list without a build, so a copy is only for when the host cannot be reached.
for (const { url } of FILES.filter(({ url }) => LIST.test(url))) {
  const { href } = new URL(url, location.href);
  const plugins = [new PrecacheFallbackPlugin({ fallbackURL: url })];
  registerRoute(({ url }) => url.origin + url.pathname === href, new NetworkFirst({ plugins }));
}

// A query, as in play.html?projector, is for the page's script: the file is the same.
addRoute({ ignoreURLParametersMatching: [/./] });

// The page that installed the site needs it too, should the network go while it is open.
clientsClaim();

/** Taking over deletes the old version's files, so no page may be open but the one that asks, which reloads. */
async function takeOverIfAlone(asker) {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.every(({ id, url }) => id === asker.id || !url.startsWith(self.registration.scope));
  if (isAlone) await self.skipWaiting();
}

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone(event.source));
});
