/** Marks our classes, and names the registry, in every copy of the script on a page. */
export const BRAND: unique symbol = Symbol.for('jordle');
