import { nameOfWords, type WordSource } from '../../core/jordle/puzzle.js';
import { listedWordSource, ownWordSource } from '../../core/jordle/word-source.js';
import type { Entry } from '../../core/lists/entry.js';
import { toLower } from '../../core/language/alphabet.js';
import { alphabetFor } from '../../core/language/alphabets.js';
import { findWordFault } from '../../core/language/playable.js';
import { listMessages } from '../../i18n/en/lists.js';
import { fail } from '../../platform/problem.js';
import { isListFromCode } from '../shared/from-code.js';
import { loadListedWords, readOwnWords } from '../shared/word-lists.js';
import type { JordleHost } from './context.js';
import { loadDictionary } from './dictionary.js';
import type { LoadedWords } from './loaded-words.js';
import { renderOwnWord } from './own-words-view.js';

function readAnswer(host: JordleHost, wordLang: string, answer: unknown): Entry[] {
  const text = typeof answer === 'string' ? answer.trim() : '';
  const alphabet = alphabetFor([text], wordLang);
  if (findWordFault(text, alphabet)) {
    fail({
      code: 'invalid-answer',
      attribute: 'answer',
      message: host.localizer.for(listMessages)('badAnswer'),
    });
  }
  return [{ word: toLower(text, alphabet) }];
}

async function loadSource(host: JordleHost, wordLang: string): Promise<WordSource> {
  const { answer, words, mode, wordLength, digraphs, accents } = host.settings;
  if ((answer ?? words) === undefined) {
    const { list, hasDigraphs } = await loadListedWords(host, wordLang, wordLength);
    return listedWordSource(list, wordLength, wordLang, { digraphs: hasDigraphs, accents });
  }
  // A schedule that was published before its first day has no word yet, which is no fault.
  const isAwaited = mode === 'daily' && isListFromCode(host) && Array.isArray(words) && !words.length;
  if (isAwaited && answer === undefined) return ownWordSource([], wordLang);
  const entries =
    answer === undefined ? await readOwnWords(host, wordLang, words) : readAnswer(host, wordLang, answer);
  return ownWordSource(entries, wordLang, { digraphs: digraphs === 'on', accents });
}

/** Own words, or built-in ones, in any language. */
export default async function loadAnyWords(host: JordleHost, wordLang: string): Promise<LoadedWords> {
  const source = await loadSource(host, wordLang);
  return {
    source: { ...source, name: nameOfWords(source) },
    loadDictionary: (length) => loadDictionary(source, length),
    view: (round) => renderOwnWord(host, round),
  };
}
