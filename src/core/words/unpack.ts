import { CERTAINTY, walkTrie } from './trie-model.js';
import type { WordList } from './word-list.js';

/** What a packed string holds: every guess in order, and those of them that are frozen answers. */
export interface MarkedWords {
  readonly words: readonly string[];
  readonly marked: readonly string[];
}

/** What marks cannot say. Each is a list of words separated by spaces. */
export interface Differences {
  /** Frozen answers that are spelled differently from their guess. */
  readonly accented?: string;
  /** Answers that are not frozen. */
  readonly added?: string;
  /** Frozen words that are no longer answers. */
  readonly removed?: string;
}

/** The range coder's digits are the characters from `#` to `~`, but for the backslash, which would need another. Gzip wastes less on them than on base 64. */
export const FIRST_DIGIT: number = 35;
export const BACKSLASH: number = 92;
export const BASE: number = 91;
/** A range below this takes another digit, which keeps all the arithmetic within 30 bits. */
export const MIN_RANGE: number = 1 << 23;

/** Reads a range-coded trie: the smallest form, for words of up to five letters. */
export function decodeTrie(packed: string, alphabet: string, length: number): MarkedWords {
  const words: string[] = [];
  const marked: string[] = [];
  let position = 0;
  let range = 1;
  let value = 0;

  walkTrie(alphabet, length, (chance, prefix, letter) => {
    while (range < MIN_RANGE) {
      range *= BASE;
      const code = packed.charCodeAt(position++);
      value = value * BASE + code - FIRST_DIGIT - Number(code > BACKSLASH);
    }
    const split = ((range / CERTAINTY) | 0) * chance;
    const yes = value < split;
    if (yes) {
      range = split;
    } else {
      range -= split;
      value -= split;
    }
    if (!letter) {
      words.push(prefix);
      if (yes) marked.push(prefix);
    }
    return yes;
  });

  return { words, marked };
}

/**
 * Reads front coding: the quickest form, for long lists. Each word drops the prefix that it shares with the
 * one before and starts with a capital. A `!` after it is its mark.
 */
export function decodeFrontCoded(packed: string, length: number): MarkedWords {
  const words: string[] = [];
  const marked: string[] = [];
  const lower = packed.toLowerCase();
  let word = '';

  for (let start = 0, end = 1; start < packed.length; start = end++) {
    while (end < packed.length && packed[end] === lower[end] && packed[end] !== '!') end++;
    word = word.slice(0, length - (end - start)) + lower.slice(start, end);
    words.push(word);
    if (packed[end] === '!') {
      marked.push(word);
      end++;
    }
  }

  return { words, marked };
}

/** Each tile is packed as one character, so a digraph goes as a digit: its place in `digraphs`. */
export function restoreDigraphs({ words, marked }: MarkedWords, digraphs: readonly string[]): MarkedWords {
  const restore = (word: string): string => word.replace(/\d/g, (digit) => digraphs[Number(digit)]);
  return { words: words.map(restore).sort(), marked: marked.map(restore).sort() };
}

const split = (words: string | undefined): string[] => (words ? words.split(' ') : []);

/** A word list whose marked words are its answers, and its frozen answers too. */
export const unpack = ({ words, marked }: MarkedWords): WordList => ({
  answers: marked,
  frozen: marked,
  guesses: words,
});

/** Adds what marks cannot say. Answers are sorted by code unit, which no locale can change. */
export function amend(list: WordList, { accented, added, removed }: Differences): WordList {
  const frozen = list.frozen.concat(split(accented)).sort();
  const gone = new Set(split(removed));
  const answers = frozen
    .filter((word) => !gone.has(word))
    .concat(split(added))
    .sort();
  return { ...list, answers, frozen };
}
