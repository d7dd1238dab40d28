import type { Alphabet } from './alphabet.js';

/** Whether a letter is foreign to English, or to any other language that is written in Latin letters. */
export const isNotLatin = (letter: string): boolean => !/\p{sc=Latin}/u.test(letter);

/** Whether a letter comes from a keyboard layout for another script. An alphabet without a table may lack letters of its own. */
export function isForeign(letter: string, { letters, rows }: Alphabet): boolean {
  const keys = rows.flat();
  const isLatin = keys.includes('a');
  return !keys.includes(letter) && (isNotLatin(letter) ? isLatin || letters.length > 0 : !isLatin);
}
