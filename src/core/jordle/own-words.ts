import { alphabetFor } from '../language/alphabets.js';
import { fitKeyboard } from '../language/fit-keyboard.js';
import type { WordSource } from './puzzle.js';
import type { Entry } from '../lists/entry.js';

/** Own words, with the alphabet that they are played in and a keyboard that can type them. */
export function ownWordSource(entries: readonly Entry[], lang?: string): WordSource {
  const words = entries.map(({ word }) => word);
  const alphabet = alphabetFor(words, lang);
  return { entries, alphabet, fit: fitKeyboard(alphabet, words) };
}
