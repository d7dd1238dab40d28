// A lazy file: all that it takes to read a list, and to judge and compare its answers.
import { toAnagram } from '../../core/anagram.js';
import { compareLetters } from '../../core/flashcards/compare.js';
import { answersTo, createDeck } from '../../core/flashcards/deck.js';
import { CARD_RULES } from '../../core/flashcards/list-rules.js';
import type { FlashcardSettings } from '../../core/flashcards/settings.js';
import { specialLetters } from '../../core/flashcards/special-letters.js';
import type { Side } from '../../core/flashcards/state.js';
import { BUILT_IN_LENGTH } from '../../core/grids/limits.js';
import { type Alphabet, toTiles } from '../../core/language/alphabet.js';
import { alphabetFor } from '../../core/language/alphabets.js';
import { withSpelling } from '../../core/language/spelling.js';
import type { Entry } from '../../core/lists/entry.js';
import { importFresh } from '../../platform/lazy.js';
import type { GameHost } from '../shared/game-host.js';
import { loadListedWords, readOwnWords } from '../shared/word-lists.js';
import type { ShownDeck } from './context.js';

/** So many rows show which letters a list needs. */
const SAMPLE = 500;

async function readRows(host: GameHost<FlashcardSettings>, lang: string): Promise<Entry[]> {
  const { words } = host.settings;
  if (words !== undefined) return readOwnWords(host, lang, words, CARD_RULES);
  return (await loadListedWords(host, lang, BUILT_IN_LENGTH)).list.frozen.map((word) => ({ word }));
}

export default async function loadDeck(
  host: GameHost<FlashcardSettings>,
  wordLang: string,
): Promise<ShownDeck> {
  const { words, accents, digraphs } = host.settings;
  const clueLang = host.localizer.requested;
  const entries = await readRows(host, wordLang);
  const alphabetOf = (texts: readonly string[], side: Side): Alphabet =>
    withSpelling(alphabetFor(texts, side === 'word' ? wordLang : clueLang), {
      accents,
      digraphs: side === 'word' && digraphs === 'on',
    });
  const hasBareWords = entries.some(({ clue, image }) => !clue && !image);
  const offensive = hasBareWords
    ? await importFresh(() => import('../../core/word-search/offensive.js'))
    : undefined;
  const letters: Partial<Record<Side, string[]>> = {};
  return {
    ...createDeck(entries, { wordLang, clueLang, accents }),
    isBuiltIn: words === undefined,
    compare(card, side, given) {
      const answers = answersTo(card, side).flatMap(({ word, also = [] }) => [word, ...also]);
      return compareLetters(given, answers, alphabetOf(answers, side));
    },
    lettersFor(side) {
      const texts = (): string[] => entries.slice(0, SAMPLE).map((entry) => entry[side] ?? '');
      return (letters[side] ??= specialLetters(alphabetOf(texts(), side), texts().join(' ')));
    },
    anagramOf({ entry: { word } }) {
      const alphabet = alphabetOf([word], 'word');
      return toAnagram(toTiles(word, alphabet), alphabet, offensive?.offensiveWords(alphabet) ?? []);
    },
  };
}
