// Keeps the site for use offline, and brings in a new version while that can cost the visitor nothing.

const PAUSE_MS = 500;
/** A page that has just closed may count as open for a moment. */
const TRIES = 8;

let isInUse = false;
for (const type of ['pointerdown', 'click', 'keydown', 'input', 'drop'])
  addEventListener(type, () => (isInUse = true), { capture: true, once: true });

/** Resolves after a pause in which no file arrived. A request that meets the change of workers stalls it in Chromium. */
async function quietMoment(): Promise<void> {
  const countFiles = (): number => performance.getEntriesByType('resource').length;
  let before;
  do {
    before = countFiles();
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    // A busy page may be about to ask for more.
    if ('requestIdleCallback' in window) await new Promise((resolve) => requestIdleCallback(resolve));
  } while (countFiles() > before);
}

/** The new version agrees only if no other page is open. Otherwise it waits until all have closed. */
async function offerToSwitch(worker: ServiceWorker): Promise<void> {
  if (worker.state === 'installing')
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  for (let tries = 0; tries < TRIES; tries++) {
    await quietMoment();
    if (isInUse || worker.state !== 'installed') return;
    worker.postMessage('take-over');
  }
}

async function install(): Promise<void> {
  const isInstalled = Boolean(navigator.serviceWorker.controller);
  // This page's files go with the old version.
  if (isInstalled) navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  const registration = await navigator.serviceWorker.register('service-worker.js');
  if (!isInstalled) return;
  // Offline there is none to fetch, but one may be waiting already.
  await registration.update().catch(() => undefined);
  const newer = registration.installing ?? registration.waiting;
  if (newer) await offerToSwitch(newer);
}

if ('serviceWorker' in navigator && location.protocol !== 'file:' && window === top) {
  // After the page's own files. Where the browser refuses, the site works as before, online.
  addEventListener('load', () => void install().catch(() => undefined));
}
