import { hash } from './random.js';

/** A short name for a text that does not show the text. Saved games and codes depend on it. */
export const fingerprint = (text: string): string => hash(text).toString(36);
