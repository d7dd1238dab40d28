/** Whether two values of a setting are equal. A framework may pass a fresh, equal array on each render. */
function isSame(a: unknown, b: unknown): boolean {
  try {
    return Object.is(a, b) || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b));
  } catch {
    // A list that refers to itself is reported by whatever reads it.
    return false;
  }
}

/** Gives a function that tells whether any of some values differs from its last call. */
export function watch(): (...values: unknown[]) => boolean {
  let last: unknown[] | undefined;
  return (...values) => {
    const before = last;
    last = values;
    return !before || values.some((value, index) => !isSame(value, before[index]));
  };
}
