import { graphemes } from '../core/language/alphabet.js';
import type { WordList } from '../core/words/word-list.js';
import { loadWordFile } from './built-in-words.js';
import { WORD_FILES } from './generated/languages.js';
import { registry } from './registry.js';

function findRegistered(lang: string, length: number): WordList | undefined {
  const name = `${lang}-${length}-${registry.registered.length}`;
  const fitting = (words: readonly string[] = []): string[] =>
    words
      .map((word) => `${word}`.trim().toLocaleLowerCase(lang).normalize())
      .filter((word) => /^[\p{L}\p{M}]+$/u.test(word) && graphemes(word).length === length);
  for (const words of registry.words.has(name) ? [] : registry.registered) {
    const answers = words.lang.toLowerCase().split('-')[0] === lang ? fitting(words.answers) : [];
    if (!answers.length) continue;
    registry.words.set(name, { answers, frozen: answers, guesses: [...answers, ...fitting(words.guesses)] });
    break;
  }
  return registry.words.get(name);
}

/** The words for a language and a length: a host's, else the built-in ones, else `undefined`. */
export async function findWords(lang: string, length: number): Promise<WordList | undefined> {
  const name = `${lang}-${length}`;
  const file = WORD_FILES[name];
  return findRegistered(lang, length) ?? (file && (await loadWordFile(name, file)));
}
