import { graphemes } from '../core/language/alphabet.js';
import type { WordList } from '../core/words/word-list.js';
import { loadWordFile } from './built-in-words.js';
import { WORD_FILES } from './generated/languages.js';
import { registry } from './registry.js';

/** A host's words of one length. `countTiles` is for a tiling that joins letters. */
export function findRegistered(
  lang: string,
  length: number,
  countTiles?: (word: string) => number,
): WordList | undefined {
  const name = `${lang}-${length}-${registry.registered.length}-${Boolean(countTiles)}`;
  const fitting = (words: readonly string[] = []): string[] =>
    words
      .map((word) => `${word}`.trim().toLocaleLowerCase(lang).normalize())
      .filter((word) => /^[\p{L}\p{M}]+$/u.test(word) && (countTiles?.(word) ?? graphemes(word).length) === length);
  for (const words of registry.words.has(name) ? [] : registry.registered) {
    const answers = words.lang.toLowerCase().split('-')[0] === lang ? fitting(words.answers) : [];
    if (!answers.length) continue;
    registry.words.set(name, { answers, frozen: answers, guesses: [...answers, ...fitting(words.guesses)] });
    break;
  }
  return registry.words.get(name);
}

export async function findBuiltIn(lang: string, length: number): Promise<WordList | undefined> {
  const name = `${lang}-${length}`;
  const file = WORD_FILES[name];
  return file && loadWordFile(name, file);
}

/** The words for a language and a length: a host's, else the built-in ones, else `undefined`. */
export const findWords = async (lang: string, length: number): Promise<WordList | undefined> =>
  findRegistered(lang, length) ?? findBuiltIn(lang, length);
