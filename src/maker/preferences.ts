// The few choices that belong to this browser, not to a list.

type Name = 'language' | 'address' | 'open' | 'counted';

/** Each tab has its own list open. */
const storageFor = (name: Name): Storage => (name === 'open' ? sessionStorage : localStorage);

export function recall(name: Name): string | undefined {
  try {
    return storageFor(name).getItem(`jordle-maker:${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: Name, value: string): void {
  try {
    storageFor(name).setItem(`jordle-maker:${name}`, value);
  } catch {
    // The choice then lasts for this visit.
  }
}
