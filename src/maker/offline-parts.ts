// A script of its own: all that a game may need where it can load nothing, in the one file or on file://.
import standaloneScript from '../../dist/jordle.standalone.js?raw';
import type { JordlePuzzle, PuzzleSettings } from '../core/codes/fields.js';
import { DEFAULT_WORD_LENGTH } from '../core/jordle/game.js';
import type { Entry } from '../core/lists/entry.js';
import { toTiles } from '../core/language/alphabet.js';
import { alphabetFor } from '../core/language/alphabets.js';
import { watch } from '../core/watch.js';
import type { WordList } from '../core/words/word-list.js';
import ar from '../i18n/ar.js';
import de from '../i18n/de.js';
import es from '../i18n/es.js';
import fr from '../i18n/fr.js';
import type { Messages } from '../i18n/messages.js';
import pt from '../i18n/pt.js';
import { registerMessages, registerWords } from '../platform/register.js';
import type { WordRegistration } from '../platform/registry.js';
import en4 from '../words/generated/en-4.js';
import en6 from '../words/generated/en-6.js';
import en7 from '../words/generated/en-7.js';
import en8 from '../words/generated/en-8.js';
import es5 from '../words/generated/es-5.js';
import fr5 from '../words/generated/fr-5.js';

export const script: string = standaloneScript;

const translations: Partial<Record<string, Messages>> = { ar, de, es, fr, pt };

/** The English five-letter words are in the script already. */
const wordLists: Partial<Record<string, () => WordList>> = {
  'en-4': en4,
  'en-6': en6,
  'en-7': en7,
  'en-8': en8,
  'es-5': es5,
  'fr-5': fr5,
};

/** The built-in lists that a game may ask for: to play, as a dictionary, for practice, or for the coach. */
function wordsNeeded(puzzle: JordlePuzzle): WordRegistration[] {
  const { mode, seed, dictionary, wordLength = DEFAULT_WORD_LENGTH } = puzzle;
  const own = ((puzzle.words ?? []) as readonly (Entry | string)[]).map((item) =>
    typeof item === 'string' ? item : item.word,
  );
  const alphabet = alphabetFor(own, puzzle.wordLang ?? (own.length ? puzzle.lang : 'en'));
  const lengths = own.map((word) => toTiles(word, alphabet).length);
  const needsAll = mode === 'daily' || dictionary === 'on';
  const needed = new Set(
    lengths.filter((length) => needsAll || lengths.indexOf(length) === lengths.lastIndexOf(length)),
  );
  if (mode === 'daily' || !own.length) needed.add(wordLength);
  return [...needed].flatMap((length) => {
    const list = wordLists[`${alphabet.lang}-${length}`]?.();
    // Dates and seeds must give the same words as on the web.
    return list
      ? {
          lang: alphabet.lang,
          answers: mode === 'daily' || seed ? list.frozen : list.answers,
          guesses: list.guesses,
        }
      : [];
  });
}

/** What a puzzle needs beyond the classic script. */
export function extrasFor(puzzle: PuzzleSettings): {
  words: WordRegistration[];
  lang: string;
  messages?: Messages;
} {
  const [lang] = (puzzle.lang ?? 'en').split('-');
  return {
    words: puzzle.game === 'jordle' ? wordsNeeded(puzzle) : [],
    lang,
    messages: translations[lang],
  };
}

const needsOtherExtras = watch();

/** Hands a puzzle's words and translation to the elements on this page. */
export function lendExtras(puzzle: PuzzleSettings): void {
  const { words, lang, messages } = extrasFor(puzzle);
  const lists = words.map(({ answers }) => [answers[0], answers.length]);
  if (!needsOtherExtras(lang, lists)) return;
  words.forEach(registerWords);
  if (messages) registerMessages(lang, messages);
}
