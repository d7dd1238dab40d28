/** The one place where the elements read the date, so that tests can pass in another. */
export const clock = { now: (): number => Date.now() };
