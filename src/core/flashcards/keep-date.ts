// ts-fsrs adds methods to `Date` as it loads, among them `format`, which many pages define for themselves.
// This module is evaluated before it, and so knows what to put back.
const before = Object.getOwnPropertyDescriptors(Date.prototype);

export function restoreDate(): void {
  for (const name of Object.getOwnPropertyNames(Date.prototype))
    if (!Object.hasOwn(before, name)) Reflect.deleteProperty(Date.prototype, name);
  Object.defineProperties(Date.prototype, before);
}
