import { ownWordSource } from '../../core/jordle/own-words.js';
import { builtInWordSource, type WordSource } from '../../core/jordle/puzzle.js';
import type { Entry } from '../../core/lists/entry.js';
import { toLower } from '../../core/language/alphabet.js';
import { alphabetFor } from '../../core/language/alphabets.js';
import { fitKeyboard } from '../../core/language/fit-keyboard.js';
import { findWordFault } from '../../core/language/playable.js';
import { readEntries } from '../../core/lists/entries.js';
import { listMessages } from '../../i18n/en/lists.js';
import { findWords } from '../../platform/find-words.js';
import { fail } from '../../platform/problem.js';
import { acceptList, parseText } from '../shared/own-list.js';
import type { JordleHost } from './context.js';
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
  const list =
    typeof words === 'string'
      ? await parseText(words, { lang })
      : readEntries(Array.isArray(words) ? words : [], { lang });
  acceptList(host, list);
  return list.entries;
}

async function loadBuiltIn(host: JordleHost, wordLang: string): Promise<WordSource> {
  const { wordLength } = host.settings;
  const { lang } = alphabetFor([], wordLang);
  const list = await findWords(lang, wordLength);
  if (!list) {
    const language = new Intl.DisplayNames(host.localizer.lang, { type: 'language' }).of(lang) ?? lang;
    const message = host.localizer.for(listMessages)('noBuiltIn', { language, count: wordLength });
    fail({ code: 'no-words', attribute: 'word-lang', message });
  }
  // The language names the dictionary, whatever script a host's words are in.
  const alphabet = { ...alphabetFor(list.answers, wordLang), lang };
  return { ...builtInWordSource(list, alphabet), fit: fitKeyboard(alphabet, list.answers) };
}

/** Own words, or built-in ones, in any language. */
export default async function loadAnyWords(host: JordleHost, wordLang: string): Promise<LoadedWords> {
  const { answer, words } = host.settings;
  const view: LoadedWords['view'] = (round) => renderOwnWord(host, round);
  if ((answer ?? words) === undefined) return { source: await loadBuiltIn(host, wordLang), view };
  const entries =
    answer === undefined ? await readWords(host, wordLang, words) : readAnswer(host, wordLang, answer);
  return { source: ownWordSource(entries, wordLang), view };
}
