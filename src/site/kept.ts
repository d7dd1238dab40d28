// What the menu and the quiz keep in the browser. Where storage is refused, it lasts as long as the page.
const unsaved = new Map<string, unknown>();

export function readKept(key: string): unknown {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
