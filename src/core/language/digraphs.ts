import type { Alphabet } from './alphabet.js';
import { tableOf } from './alphabets.js';
import { addKeys } from './keyboard.js';

/** A language's letters of two characters or more. */
export const digraphsOf = (alphabet: Alphabet): string[] => tableOf(alphabet)?.digraphs?.split(' ') ?? [];

/** An alphabet in which each of the language's digraphs is one letter, one tile and one key. */
export function withDigraphs(alphabet: Alphabet): Alphabet {
  const digraphs = digraphsOf(alphabet);
  if (!digraphs.length) return alphabet;
  const letters = [...alphabet.letters, ...digraphs].sort(new Intl.Collator(alphabet.lang).compare);
  return { ...alphabet, digraphs, letters, rows: addKeys(alphabet.rows, digraphs) };
}
