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
import { OwnWordsView } from './own-words-view.js';
import type { Session } from './session.js';

function readAnswer({ shell, wordLang }: Session, answer: unknown): Entry[] {
  const text = typeof answer === 'string' ? answer.trim() : '';
  const alphabet = alphabetFor([text], wordLang);
  if (findWordFault(text, alphabet)) {
    fail({
      code: 'invalid-answer',
      attribute: 'answer',
      message: shell.localizer.for(listMessages)('badAnswer'),
    });
  }
  return [{ word: toLower(text, alphabet) }];
}

async function readWords({ shell, wordLang: lang }: Session, words: unknown): Promise<Entry[]> {
  const list =
    typeof words === 'string'
      ? await parseText(words, { lang })
      : readEntries(Array.isArray(words) ? words : [], { lang });
  acceptList(shell, 'words', list);
  return list.entries;
}

async function loadBuiltIn({ shell, wordLang }: Session): Promise<WordSource> {
  const { wordLength } = shell.settings;
  const { lang } = alphabetFor([], wordLang);
  const list = await findWords(lang, wordLength);
  if (!list) {
    const language = new Intl.DisplayNames(shell.localizer.lang, { type: 'language' }).of(lang) ?? lang;
    const message = shell.localizer.for(listMessages)('noBuiltIn', { language, count: wordLength });
    fail({ code: 'no-words', attribute: 'word-lang', message });
  }
  // The language names the dictionary, whatever script a host's words are in.
  const alphabet = { ...alphabetFor(list.answers, wordLang), lang };
  return { ...builtInWordSource(list, alphabet), fit: fitKeyboard(alphabet, list.answers) };
}

/** Own words, or built-in ones, in any language. */
export default async function loadAnyStock(session: Session): Promise<WordSource> {
  const { answer, words } = session.shell.settings;
  session.ownWords ??= new OwnWordsView(session);
  if ((answer ?? words) === undefined) return loadBuiltIn(session);
  const entries = answer === undefined ? await readWords(session, words) : readAnswer(session, answer);
  return ownWordSource(entries, session.wordLang);
}
