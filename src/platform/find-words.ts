import { graphemes, toTiles } from '../core/language/alphabet.js';
import { alphabetOf } from '../core/language/alphabets.js';
import { withDigraphs } from '../core/language/digraphs.js';
import type { WordList } from '../core/words/word-list.js';
import { loadWordFile } from './built-in-words.js';
import { WORD_FILES } from './generated/languages.js';
import { registry, type WordRegistration } from './registry.js';

const registeredFor = (lang: string): WordRegistration[] =>
  registry.registered.filter((words) => words.lang.toLowerCase().split('-')[0] === lang);

/** Whether a language's words count a digraph as one letter. Built-in ones do, and a host's if it says so. */
export const countsDigraphs = (lang: string): boolean =>
  registeredFor(lang).every(({ digraphs }) => digraphs);

function findRegistered(lang: string, length: number, digraphs: boolean): WordList | undefined {
  const name = `${lang}-${length}-${registry.registered.length}-${digraphs}`;
  const alphabet = digraphs && withDigraphs(alphabetOf(lang));
  // A ligature counts as one, so that each date keeps its word.
  const count = (word: string): number =>
    (alphabet ? toTiles(word, { ...alphabet, ligatures: undefined }) : graphemes(word)).length;
  const fitting = (words: readonly string[] = []): string[] =>
    words
      .map((word) => `${word}`.trim().toLocaleLowerCase(lang).normalize())
      .filter((word) => /^[\p{L}\p{M}]+$/u.test(word) && count(word) === length);
  for (const words of registry.words.has(name) ? [] : registeredFor(lang)) {
    const answers = fitting(words.answers);
    if (!answers.length) continue;
    registry.words.set(name, { answers, frozen: answers, guesses: [...answers, ...fitting(words.guesses)] });
    break;
  }
  return registry.words.get(name);
}

async function findBuiltIn(lang: string, length: number): Promise<WordList | undefined> {
  const name = `${lang}-${length}`;
  const file = WORD_FILES[name];
  return file && loadWordFile(name, file);
}

/**
 * The words for a language and a length: a host's, else the built-in ones, else `undefined`.
 * @param digraphs Counts a digraph in a host's words as one letter.
 */
export const findWords = async (
  lang: string,
  length: number,
  digraphs = false,
): Promise<WordList | undefined> => findRegistered(lang, length, digraphs) ?? findBuiltIn(lang, length);
