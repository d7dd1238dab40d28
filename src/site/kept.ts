// What the menu and the quiz keep in the browser. Where storage is refused, it lasts as long as the page.
const unsaved = new Map<string, unknown>();

/** A page's own place for all of that, and for its games, in place of the browser's storage. */
export interface KeptStore {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
}

export function readKept(key: string, store?: KeptStore): unknown {
  try {
    return unsaved.get(key) ?? JSON.parse((store ? store.get(key) : localStorage.getItem(key)) ?? 'null');
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown, store?: KeptStore): void {
  try {
    if (store) store.set(key, JSON.stringify(value));
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
