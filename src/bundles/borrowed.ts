// Stands in for `lit`, `core/random.ts` and `withTimeout` in the lazy files. They import nothing, so one set serves every
// bundle, under any file name or query, and a failed one can be asked for again on its own.
import { BRAND } from '../platform/brand.js';
import type { Loans } from './lend.js';

/* @__NO_SIDE_EFFECTS__ */
function borrow<Name extends keyof Loans>(name: Name): Loans[Name] {
  return (globalThis as unknown as { [BRAND]: { loans: Loans } })[BRAND].loans[name];
}

export const html = borrow('html');
export const LitElement = borrow('LitElement');
export const nothing = borrow('nothing');
export const unsafeCSS = borrow('unsafeCSS');
export const hash = borrow('hash');
export const seededRandom = borrow('seededRandom');
export const shuffle = borrow('shuffle');
export const withTimeout = borrow('withTimeout');
