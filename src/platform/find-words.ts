import { graphemes } from '../core/language/alphabet.js';
import type { WordList } from '../core/words/word-list.js';
import { englishFile, loadWordFile, type WordFile } from './built-in-words.js';
import { registry } from './registry.js';

const FILES: Partial<Record<string, WordFile>> = {
  'en-4': () => import('../words/generated/en-4.js'),
  'en-5': englishFile,
  'en-6': () => import('../words/generated/en-6.js'),
  'en-7': () => import('../words/generated/en-7.js'),
  'en-8': () => import('../words/generated/en-8.js'),
  'es-5': () => import('../words/generated/es-5.js'),
  'fr-5': () => import('../words/generated/fr-5.js'),
};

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
  const file = FILES[name];
  return findRegistered(lang, length) ?? (file && (await loadWordFile(name, file)));
}
