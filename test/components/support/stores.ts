import { GameHarness } from './game.js';
import { mount } from './page.js';

/** A host's store. Tests put their own `get` or `set` in front of it. */
export function memory() {
  const data = new Map();
  return { data, get: async (key) => data.get(key), set: async (key, value) => void data.set(key, value) };
}

export async function startWith(store, attributes) {
  const box = await mount('');
  box.innerHTML = `<jordle-game skip-welcome ${attributes}></jordle-game>`;
  box.firstElementChild.store = store;
  return new GameHarness(box.firstElementChild).ready();
}
