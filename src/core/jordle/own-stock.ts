import { alphabetFor } from '../language/alphabets.js';
import { fitKeyboard } from '../language/fit-keyboard.js';
import type { Entry, Stock } from './puzzle.js';

/** Own words, with the alphabet that they are played in and a keyboard that can type them. */
export function ownStock(entries: readonly Entry[], lang?: string): Stock {
  const words = entries.map(({ word }) => word);
  const alphabet = alphabetFor(words, lang);
  return { entries, alphabet, fit: fitKeyboard(alphabet, words) };
}
