import type { WordSource } from '../../core/jordle/puzzle.js';
import { listedWordSource, ownWordSource } from '../../core/jordle/word-source.js';
import type { Entry } from '../../core/lists/entry.js';
import { toLower } from '../../core/language/alphabet.js';
import { alphabetFor } from '../../core/language/alphabets.js';
import { findWordFault } from '../../core/language/playable.js';
import { readEntries } from '../../core/lists/entries.js';
import { listMessages } from '../../i18n/en/lists.js';
import { countsDigraphs, findWords } from '../../platform/find-words.js';
import { fail } from '../../platform/problem.js';
import { acceptList, parseText } from '../shared/own-list.js';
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

async function readWords(host: JordleHost, lang: string, words: unknown): Promise<Entry[]> {
  const options = { lang, digraphs: host.settings.digraphs === 'on' };
  const list =
    typeof words === 'string'
      ? await parseText(words, options)
      : readEntries(Array.isArray(words) ? words : [], options);
  acceptList(host, list);
  return list.entries;
}

/** The words that a host has registered, or else the built-in ones, with the tiling that `digraphs` gives them. */
async function loadListed(host: JordleHost, wordLang: string): Promise<WordSource> {
  const { wordLength, digraphs, accents } = host.settings;
  const { lang } = alphabetFor([], wordLang);
  const hasDigraphs = digraphs === 'auto' ? countsDigraphs(lang) : digraphs === 'on';
  const list = await findWords(lang, wordLength, hasDigraphs);
  if (!list) {
    const language = new Intl.DisplayNames(host.localizer.lang, { type: 'language' }).of(lang) ?? lang;
    const message = host.localizer.for(listMessages)('noBuiltIn', { language, count: wordLength });
    fail({ code: 'no-words', attribute: 'word-lang', message });
  }
  return listedWordSource(list, wordLength, wordLang, { digraphs: hasDigraphs, accents });
}

async function loadSource(host: JordleHost, wordLang: string): Promise<WordSource> {
  const { answer, words, digraphs, accents } = host.settings;
  if ((answer ?? words) === undefined) return loadListed(host, wordLang);
  const entries =
    answer === undefined ? await readWords(host, wordLang, words) : readAnswer(host, wordLang, answer);
  return ownWordSource(entries, wordLang, { digraphs: digraphs === 'on', accents });
}

/** Own words, or built-in ones, in any language. */
export default async function loadAnyWords(host: JordleHost, wordLang: string): Promise<LoadedWords> {
  const source = await loadSource(host, wordLang);
  return {
    source,
    loadDictionary: (length) => loadDictionary(source, length),
    view: (round) => renderOwnWord(host, round),
  };
}
