import type { Stock } from '../../core/jordle/puzzle.js';
import { DEFAULT_WORD_LENGTH } from '../../core/jordle/game.js';
import { type Alphabet, english, foldWord, toLower } from '../../core/language/alphabet.js';
import { findWordFault } from '../../core/language/playable.js';
import type { WordList } from '../../core/words/word-list.js';
import { loadWords } from '../../platform/built-in-words.js';
import { fail } from '../../platform/problem.js';
import type { JordleShell, JordleText } from './types.js';

/** The words that the settings ask for. */
export async function loadStock({ settings }: JordleShell, t: JordleText): Promise<Stock> {
  const { answer, seed } = settings;
  const alphabet = english;
  if (answer !== undefined) {
    const word = typeof answer === 'string' ? toLower(answer.trim(), alphabet) : '';
    if (findWordFault(word, alphabet))
      fail({ code: 'invalid-answer', attribute: 'answer', message: t('badAnswer') });
    return { entries: [{ word }], alphabet, builtIn: false };
  }
  const list = (await loadWords(alphabet.lang, DEFAULT_WORD_LENGTH)) as WordList;
  return { entries: (seed ? list.frozen : list.answers).map((word) => ({ word })), alphabet, builtIn: true };
}

const dictionaries = new WeakMap<WordList, Set<string>>();

/** The folded guesses of the built-in list that fits, if one does. Games share it. */
export async function loadDictionary(alphabet: Alphabet, length: number): Promise<Set<string> | undefined> {
  const list = await loadWords(alphabet.lang, length);
  if (list && !dictionaries.has(list)) {
    const fold = (word: string): string => (/[^a-z]/.test(word) ? foldWord(word, alphabet) : word);
    dictionaries.set(list, new Set(list.guesses.map(fold)));
  }
  return list && dictionaries.get(list);
}
