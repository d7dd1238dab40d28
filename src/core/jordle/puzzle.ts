import { fingerprint } from '../fingerprint.js';
import type { Alphabet, Tile } from '../language/alphabet.js';
import type { Entry } from '../lists/entry.js';
import type { WordList } from '../words/word-list.js';
import type { LetterTest } from './grid.js';
import { rotate } from './rotate.js';

export type PuzzleKind = 'random' | 'list' | 'daily' | 'archive' | 'practice';

/** Which puzzle it is, as far as anyone may know before the end. */
export interface PuzzleIdentity {
  readonly kind: PuzzleKind;
  readonly date?: string;
  readonly number?: number;
}

export interface ListResult {
  readonly word: string;
  readonly won: boolean;
  readonly guesses: number;
}

/** As it is kept for `result`. */
export interface PlayedWord extends ListResult {
  readonly hints?: number;
  readonly wrong?: readonly string[];
}

export interface Puzzle extends Entry, PuzzleIdentity {
  /** In random play: the rotation, and the place in it. */
  readonly seed?: string;
  readonly turn?: number;
  /** On a date: the own list had no word, so this is the built-in one. */
  readonly isFallback?: boolean;
  /** On a date: names the own list, through its edits. */
  readonly origin?: string;
  /** In a list: how the words before this one went. */
  readonly results?: readonly PlayedWord[];
}

/** What tells how a saved round was tiled. */
export interface SavedSpelling {
  readonly spelling?: string;
  readonly guesses: readonly string[];
  readonly hints: number;
}

/** The words that a game draws from. */
export interface WordSource {
  readonly entries: readonly Entry[];
  /** For built-in words: those that dates and seeds draw from. */
  readonly builtIn?: readonly Entry[];
  readonly alphabet: Alphabet;
  /** What `nameOfWords` gives, for a list that may be too long to work that out at each move. */
  readonly name?: string;
  /** The alphabet with a keyboard that can type a word, where the usual one may not. A saved round keeps its tiling. */
  readonly fit?: (word: string, saved?: SavedSpelling) => Alphabet;
  /** Whether a letter was typed with a layout for another script. Default: any but a Latin one. */
  readonly isForeign?: LetterTest;
  /** Whether tiles are a right answer, though they may not be the answer's own. */
  readonly isRight?: (tiles: readonly Tile[], entry: Entry, alphabet: Alphabet) => boolean;
}

/** Tells own lists apart. Built-in words go by their length alone, so that editing them loses no game. */
export const nameOfWords = ({ builtIn, entries }: WordSource): string =>
  fingerprint(builtIn ? `${[...builtIn[0].word].length}` : entries.map(({ word }) => word).join());

const toEntries = (words: readonly string[]): Entry[] => words.map((word) => ({ word }));

export const builtInWordSource = ({ answers, frozen }: WordList, alphabet: Alphabet): WordSource => ({
  entries: toEntries(answers),
  builtIn: toEntries(frozen),
  alphabet,
});

/** The word after `last` in a rotation, or the first. A `seed` fixes the rotation; without one, `chance` picks it. */
export function dealRandom(
  source: WordSource,
  seed: string | undefined,
  chance: string,
  last?: Pick<Puzzle, 'turn'>,
): Puzzle {
  const turn = (last?.turn ?? -1) + 1;
  const entry = rotate((seed && source.builtIn) || source.entries, seed ?? chance, turn);
  return { ...entry, date: undefined, kind: 'random', seed: seed ?? chance, turn };
}

export const identify = ({ kind, date, number }: Puzzle): PuzzleIdentity => ({
  kind,
  ...(date && { date }),
  ...(number !== undefined && { number }),
});

/** Whether its result belongs in the statistics. */
export const isCounted = ({ kind }: PuzzleIdentity): boolean => kind !== 'archive' && kind !== 'practice';
