import type { WordSource } from '../../core/jordle/puzzle.js';
import type { Rules } from '../../core/jordle/state.js';
import { type Alphabet, foldWord, toTiles } from '../../core/language/alphabet.js';
import { digraphsOf } from '../../core/language/digraphs.js';
import type { WordList } from '../../core/words/word-list.js';
import { findBuiltIn, findRegistered } from '../../platform/find-words.js';

/** A host's words that have so many tiles in an alphabet. */
export const findRegisteredFor = (alphabet: Alphabet, length: number): WordList | undefined =>
  findRegistered(alphabet.lang, length, alphabet.digraphs && ((word) => toTiles(word, alphabet).length));

const dictionaries = new WeakMap<WordList, Set<string>>();

/** Tells words from non-words, if a list fits. Games share its set. Own words always count. */
export async function loadDictionary(
  { entries, builtIn, alphabet }: WordSource,
  length: number,
): Promise<Rules['isWord']> {
  const registered = findRegisteredFor(alphabet, length);
  // A built-in list counts a digraph as one letter, so in a game that does not, it would lack real words.
  const fits = alphabet.digraphs || !digraphsOf(alphabet).length;
  const list = registered ?? (fits ? await findBuiltIn(alphabet.lang, length) : undefined);
  if (!list) return undefined;
  // Dictionaries have no accents, even where a game requires them.
  const loose = { ...alphabet, keepsMarks: !alphabet.letters.length && alphabet.keepsMarks };
  const fold = (word: string): string => (/[^a-z]/.test(word) ? foldWord(word, loose) : word);
  // Built-in guesses are folded already.
  const known = dictionaries.get(list) ?? new Set(registered ? list.guesses.map(fold) : list.guesses);
  dictionaries.set(list, known);
  return (guess) => {
    const folded = fold(guess);
    return known.has(folded) || (!builtIn && entries.some(({ word }) => fold(word) === folded));
  };
}
