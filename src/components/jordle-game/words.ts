import { DEFAULT_WORD_LENGTH } from '../../core/jordle/limits.js';
import { builtInWordSource } from '../../core/jordle/puzzle.js';
import { english } from '../../core/language/alphabet.js';
import type { WordList } from '../../core/words/word-list.js';
import { englishFile, loadWordFile } from '../../platform/built-in-words.js';
import { importFresh } from '../../platform/lazy.js';
import { registry } from '../../platform/registry.js';
import type { JordleHost } from './context.js';
import type { LoadedWords } from './loaded-words.js';

/** A longer word may have to wrap, which takes the lazy file. */
const PLAIN_WORD = /^[a-z]{2,16}$/i;

/** The words for a language and a length, if there are any. The default ones take no further file. */
export async function loadWords(
  lang: string,
  length: number,
  digraphs?: boolean,
): Promise<WordList | undefined> {
  if (lang === 'en' && length === DEFAULT_WORD_LENGTH && !registry.registered.length) {
    return loadWordFile('en-5', englishFile);
  }
  return (await importFresh(() => import('../../platform/find-words.js'))).findWords(lang, length, digraphs);
}

const loadDictionary: LoadedWords['loadDictionary'] = async (length) => {
  const list = await loadWords('en', length);
  return list && ((folded) => list.guesses.includes(folded));
};

/** The words that the settings ask for. Anything but plain English is the work of a lazy file. */
export async function loadWordSource(host: JordleHost, wordLang: string): Promise<LoadedWords> {
  const { answer, words, wordLength } = host.settings;
  if (/^en\b/i.test(wordLang) && !registry.registered.length) {
    if (typeof answer === 'string' && PLAIN_WORD.test(answer)) {
      return { source: { entries: [{ word: answer.toLowerCase() }], alphabet: english }, loadDictionary };
    }
    const list = (answer ?? words) === undefined && (await loadWords('en', wordLength));
    if (list) return { source: builtInWordSource(list, english), loadDictionary };
  }
  return (await importFresh(() => import('./any-words.js'))).default(host, wordLang);
}
