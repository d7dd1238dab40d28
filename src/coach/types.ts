import type { Difficulty } from '../core/jordle/difficulty.js';
import type { Row } from '../core/jordle/row.js';
import type { WorkOptions } from '../core/slices.js';

export interface CoachOptions extends WorkOptions {
  /** The coach offers only guesses that this allows. Default `normal`. */
  readonly difficulty?: Difficulty;
  /** The tries of the whole game, played rows included. Default 6; `Infinity` counts only the guesses. */
  readonly maxGuesses?: number;
}

export interface Suggestion {
  readonly guess: string;
  /** The number of answers that still fit. */
  readonly remaining: number;
}

export interface ReviewedGuess {
  readonly guess: string;
  /** The number of answers that fitted before the guess, and after it. */
  readonly before: number;
  readonly after: number;
  /** What the coach would have played. */
  readonly best: string;
  /** Both from 0 to 100. */
  readonly skill: number;
  readonly luck: number;
}

/** It sees only guesses and their marks, never an answer. Rows that no word fits make it reject with a `RangeError`. */
export interface Coach {
  /** The guess that loses the fewest games, and then needs the fewest guesses. */
  suggest(rows: readonly Row[], options?: CoachOptions): Promise<Suggestion>;
  review(rows: readonly Row[], options?: CoachOptions): Promise<ReviewedGuess[]>;
  /** The answers that fit the rows. */
  fitting(rows: readonly Row[], options?: WorkOptions): Promise<string[]>;
  /** Cancels any work and frees the memory. */
  dispose(): void;
}
