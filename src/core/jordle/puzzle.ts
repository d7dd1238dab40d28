import type { Alphabet } from '../language/alphabet.js';
import { rotate } from '../random.js';

export interface Entry {
  readonly word: string;
  readonly clue?: string;
  /** `YYYY-MM-DD`. */
  readonly date?: string;
}

export type PuzzleKind = 'random' | 'list' | 'daily' | 'archive' | 'practice';

/** Which puzzle it is, as far as anyone may know before the end. */
export interface PuzzleIdentity {
  readonly kind: PuzzleKind;
  readonly date?: string;
  readonly number?: number;
}

export interface Puzzle extends Entry, PuzzleIdentity {
  /** Where the dealer was, so that it can go on from there. */
  readonly seed?: string;
  readonly turn?: number;
}

/** The words that a game draws from. */
export interface Stock {
  readonly entries: readonly Entry[];
  readonly alphabet: Alphabet;
  readonly builtIn: boolean;
}

/** The word after `last` in a seed's rotation, or the first. */
export function dealRandom(entries: readonly Entry[], seed: string, last?: Puzzle): Puzzle {
  const turn = (last?.turn ?? -1) + 1;
  const { word, clue } = rotate(entries, seed, turn);
  return { word, clue, kind: 'random', seed, turn };
}

export const identify = ({ kind, date, number }: Puzzle): PuzzleIdentity => ({
  kind,
  ...(date && { date }),
  ...(number !== undefined && { number }),
});
