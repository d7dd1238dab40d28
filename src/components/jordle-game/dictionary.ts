import type { WordSource } from '../../core/jordle/puzzle.js';
import type { Rules } from '../../core/jordle/state.js';
import { foldWord } from '../../core/language/alphabet.js';
import { digraphsOf } from '../../core/language/digraphs.js';
import type { WordList } from '../../core/words/word-list.js';
import { countsDigraphs, findWords } from '../../platform/find-words.js';

const dictionaries = new WeakMap<WordList, Set<string>>();

/** Tells words from non-words, if a list fits. Games share its set. Own words always count. */
export async function loadDictionary(
  { entries, builtIn, alphabet }: WordSource,
  length: number,
): Promise<Rules['isWord']> {
  const { lang, digraphs } = alphabet;
  // A list that counts a digraph as one letter would lack real words in a game that does not.
  const fits = digraphs || !digraphsOf(alphabet).length || !countsDigraphs(lang);
  const list = fits && (await findWords(lang, length, Boolean(digraphs)));
  if (!list) return undefined;
  // Dictionaries have no accents, even where a game requires them.
  const loose = { ...alphabet, keepsMarks: !alphabet.letters.length && alphabet.keepsMarks };
  // Most words need no folding, which is slow.
  const plain = RegExp(`^[a-z${alphabet.letters.join('')}]*$`);
  const fold = (word: string): string => (plain.test(word) ? word : foldWord(word, loose));
  const known = dictionaries.get(list) ?? new Set(list.guesses.map(fold));
  dictionaries.set(list, known);
  return (guess) => {
    const folded = fold(guess);
    return known.has(folded) || (!builtIn && entries.some(({ word }) => fold(word) === folded));
  };
}
