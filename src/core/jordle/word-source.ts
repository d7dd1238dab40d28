// Words in any language, with the alphabet that they are played in and a keyboard that can type them.
import { isRightAnswer } from '../answers/check-answer.js';
import { type Alphabet, graphemes, toTiles } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { fitKeyboard } from '../language/fit-keyboard.js';
import { isForeign } from '../language/foreign.js';
import { APART, toShown } from '../language/punctuation.js';
import { type Spelling, withSavedSpelling, withSpelling } from '../language/spelling.js';
import type { Entry } from '../lists/entry.js';
import type { WordList } from '../words/word-list.js';
import { builtInWordSource, type SavedSpelling, type WordSource } from './puzzle.js';

/** Gaps are not typed, so the row itself has to keep the letters on either side of one from becoming a digraph. */
function keepingGaps(written: string, alphabet: Alphabet): Alphabet {
  const gaps: string[] = [];
  const tiles = alphabet.digraphs ? toTiles(written, alphabet, gaps) : [];
  const apart = tiles.map((tile, place) => (gaps[place] ? tiles[place - 1] + tile[0] : undefined));
  return gaps.length ? { ...alphabet, apart } : alphabet;
}

/** Modern Greek drops an accent from a capital, so that Ά and Α would look alike. Ancient Greek keeps it. */
const showingAccents = (alphabet: Alphabet): Alphabet =>
  alphabet.lang === 'el' && alphabet.keepsMarks ? { ...alphabet, lang: 'grc' } : alphabet;

/** A source whose words are spelled as asked. Its own alphabet is the language's plain one. */
export function spellSource(source: WordSource, spelling: Spelling): WordSource {
  const words = source.entries.map(({ word }) => word);
  const written = new Map(words.filter((word) => word.includes(APART)).map((word) => [toShown(word), word]));
  const alphabet = withSpelling(source.alphabet, spelling);
  const fitUsual = fitKeyboard(alphabet, words);
  const fitFor = (word: string, saved?: SavedSpelling): Alphabet => {
    const isBegun = saved && (saved.guesses.length || saved.hints);
    if (!isBegun || saved.spelling === alphabet.spelling) return fitUsual(word);
    const kept = withSavedSpelling(source.alphabet, saved.spelling, [word, ...saved.guesses].join(' '));
    return fitKeyboard(kept, words)(word);
  };
  return {
    ...source,
    entries: written.size
      ? source.entries.map((entry) => ({ ...entry, word: toShown(entry.word) }))
      : source.entries,
    alphabet,
    fit: (word, saved) => showingAccents(keepingGaps(written.get(word) ?? word, fitFor(word, saved))),
    isForeign,
    asAnswer: (tiles, round) =>
      isRightAnswer(tiles.join(''), round.puzzle, round.alphabet) ? round.answer : undefined,
  };
}

export function ownWordSource(entries: readonly Entry[], lang?: string, spelling: Spelling = {}): WordSource {
  const words = entries.map(({ word }) => word);
  return spellSource({ entries, alphabet: alphabetFor(words, lang) }, spelling);
}

/** A list's answers that have its length in this spelling. Without digraphs, a built-in word that has one is too long. */
export function keepLength(list: WordList, length: number, { digraphs }: Spelling): WordList {
  const keep = (words: readonly string[]): string[] =>
    words.filter((word) => graphemes(word).length === length);
  return digraphs ? list : { ...list, answers: keep(list.answers), frozen: keep(list.frozen) };
}

/** A language's built-in words, or those that a host has registered for it. */
export function listedWordSource(
  list: WordList,
  length: number,
  wordLang: string,
  spelling: Spelling,
): WordSource {
  // The language names the dictionary, whatever script a host's words are in.
  const alphabet = { ...alphabetFor(list.answers, wordLang), lang: alphabetFor([], wordLang).lang };
  return spellSource(builtInWordSource(keepLength(list, length, spelling), alphabet), spelling);
}
