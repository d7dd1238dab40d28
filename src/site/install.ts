// Keeps the site for use offline, and brings in a new version while that can cost the visitor nothing.

/** One a second: a page that has just closed may count as open for a moment. */
const TRIES = 5;

let isInUse = false;
for (const type of ['pointerdown', 'click', 'keydown', 'input', 'drop'])
  addEventListener(type, () => (isInUse = true), { capture: true, once: true });

/** The new version agrees only if no other page is open. Otherwise it waits until all have closed. */
function offerToSwitch(worker: ServiceWorker, tries = TRIES): void {
  if (worker.state === 'installing') {
    worker.addEventListener('statechange', () => offerToSwitch(worker), { once: true });
  } else if (worker.state === 'installed' && tries && !isInUse) {
    worker.postMessage('take-over');
    setTimeout(() => offerToSwitch(worker, tries - 1), 1000);
  }
}

async function install(): Promise<void> {
  const isInstalled = Boolean(navigator.serviceWorker.controller);
  const registration = await navigator.serviceWorker.register('service-worker.js');
  if (!isInstalled) return;
  // This page's files go with the old version.
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  // Offline there is none to fetch, but one may be waiting already.
  await registration.update().catch(() => undefined);
  const newer = registration.installing ?? registration.waiting;
  if (newer) offerToSwitch(newer);
}

if ('serviceWorker' in navigator && location.protocol !== 'file:' && window === top) {
  // After the page's own files. Where the browser refuses, the site works as before, online.
  addEventListener('load', () => void install().catch(() => undefined));
}
