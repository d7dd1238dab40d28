// The words of a game that is played on tiles: an own list, or a language's.
import { alphabetFor } from '../../core/language/alphabets.js';
import { readEntries } from '../../core/lists/entries.js';
import type { Entry } from '../../core/lists/entry.js';
import { WORD_RULES } from '../../core/lists/rules.js';
import type { CommonSettings } from '../../core/settings.js';
import type { WordList } from '../../core/words/word-list.js';
import { listMessages } from '../../i18n/en/lists.js';
import { countsDigraphs, findWords } from '../../platform/find-words.js';
import { fail } from '../../platform/problem.js';
import type { GameHost } from './game-host.js';
import { acceptList, parseText } from './own-list.js';

type Host = GameHost<CommonSettings & { readonly digraphs: 'auto' | 'on' | 'off' }>;

export async function readOwnWords(
  host: Host,
  lang: string,
  words: unknown,
  rules = WORD_RULES,
): Promise<Entry[]> {
  const options = { lang, rules, digraphs: host.settings.digraphs === 'on' };
  const list =
    typeof words === 'string'
      ? await parseText(words, options)
      : readEntries(Array.isArray(words) ? words : [], options);
  acceptList(host, list);
  return list.entries;
}

/** The words that a host has registered, or else the built-in ones, and whether `digraphs` is on for them. */
export async function loadListedWords(
  host: Host,
  wordLang: string,
  length: number,
): Promise<{ list: WordList; hasDigraphs: boolean }> {
  const { digraphs } = host.settings;
  const { lang } = alphabetFor([], wordLang);
  const hasDigraphs = digraphs === 'auto' ? countsDigraphs(lang) : digraphs === 'on';
  const list = await findWords(lang, length, hasDigraphs);
  if (!list) {
    const language = new Intl.DisplayNames(host.localizer.lang, { type: 'language' }).of(lang) ?? lang;
    const message = host.localizer.for(listMessages)('noBuiltIn', { language, count: length });
    fail({ code: 'no-words', attribute: 'word-lang', message });
  }
  return { list, hasDigraphs };
}
