import type { CommonSettings, Store } from '../core/settings.js';

/** Even naming `localStorage` can throw, so that waits until it is used. */
const webStore = (name: 'localStorage' | 'sessionStorage'): Store => ({
  get: (key) => globalThis[name].getItem(key),
  set: (key, value) => globalThis[name].setItem(key, value),
});

const WEB_STORES = { local: webStore('localStorage'), session: webStore('sessionStorage') };

/** Where an element may keep its data. `storage="none"` also silences a host's own store. */
export const chooseStore = ({ storage, store }: CommonSettings): Store | undefined =>
  storage === 'none' ? undefined : (store ?? WEB_STORES[storage]);
