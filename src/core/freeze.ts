/** A deep, frozen copy of plain data, safe to hand to callers. Keys without a value are left out. */
export const snapshot = <T>(data: T): T =>
  JSON.parse(JSON.stringify(data), (_key, value: unknown) => Object.freeze(value)) as T;
