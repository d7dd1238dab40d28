import type { FindAlphabet, WordsNeeded } from '../definition/game-definition.js';
import { toTiles } from '../language/alphabet.js';
import type { JordlePuzzle } from './code.js';
import { DEFAULT_WORD_LENGTH } from './limits.js';

/** The built-in lists that a game may ask for: to play, as a dictionary, for practice, or for the coach. */
export function wordsNeeded(puzzle: JordlePuzzle, findAlphabet: FindAlphabet): WordsNeeded[] {
  const { mode, seed, dictionary, words, wordLength = DEFAULT_WORD_LENGTH } = puzzle;
  const own =
    typeof words === 'object' ? words.map((item) => (typeof item === 'string' ? item : item.word)) : [];
  const alphabet = findAlphabet(
    own,
    puzzle.wordLang ?? (own.length ? puzzle.lang : 'en'),
    puzzle.digraphs === 'on',
  );
  const lengths = own.map((word) => toTiles(word, alphabet).length);
  const needsAll = mode === 'daily' || dictionary === 'on';
  const needed = new Set(
    lengths.filter((length) => needsAll || lengths.indexOf(length) === lengths.lastIndexOf(length)),
  );
  if (mode === 'daily' || !own.length) needed.add(wordLength);
  // Dates and seeds must give the same words as on the web.
  const isFrozen = mode === 'daily' || Boolean(seed);
  return [...needed].map((length) => ({ lang: alphabet.lang, length, isFrozen }));
}
