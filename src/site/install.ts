// Keeps the site for use offline, and brings in a new version while that can cost the visitor nothing.

let isInUse = false;
for (const type of ['pointerdown', 'click', 'keydown', 'input', 'drop'])
  addEventListener(type, () => (isInUse = true), { capture: true, once: true });

/** The new version agrees only if no other page is open. Otherwise it waits until all have closed. */
function offerToSwitch(worker: ServiceWorker): void {
  const ask = (): void => {
    if (worker.state !== 'installed' || isInUse) return;
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    worker.postMessage('take-over');
  };
  worker.addEventListener('statechange', ask);
  ask();
}

async function install(): Promise<void> {
  const isInstalled = Boolean(navigator.serviceWorker.controller);
  const registration = await navigator.serviceWorker.register('service-worker.js');
  if (!isInstalled) return;
  // Offline there is none to fetch, but one may be waiting already.
  await registration.update().catch(() => undefined);
  const newer = registration.installing ?? registration.waiting;
  if (newer) offerToSwitch(newer);
}

if ('serviceWorker' in navigator && location.protocol !== 'file:' && window === top) {
  // After the page's own files. Where the browser refuses, the site works as before, online.
  addEventListener('load', () => void install().catch(() => undefined));
}
