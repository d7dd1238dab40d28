import type { Alphabet } from './alphabet.js';
import { tableOf } from './alphabets.js';

/** A language's letters of two characters or more. Serbian has them only in Latin letters. */
export function digraphsOf(alphabet: Alphabet): string[] {
  const table = tableOf(alphabet.lang === 'sr' ? { ...alphabet, lang: 'hr' } : alphabet);
  return (alphabet.letters.includes('a') && table?.digraphs?.split(' ')) || [];
}

/** An alphabet in which each of the language's digraphs is one letter, one tile and one key. */
export function withDigraphs(alphabet: Alphabet): Alphabet {
  const digraphs = digraphsOf(alphabet);
  if (!digraphs.length) return alphabet;
  const letters = [...alphabet.letters, ...digraphs].sort(new Intl.Collator(alphabet.lang).compare);
  return { ...alphabet, digraphs, letters, rows: [digraphs, ...alphabet.rows] };
}
