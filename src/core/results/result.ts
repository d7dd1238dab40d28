import type { GameName } from '../games.js';

/** How a player did on one word. */
export interface ResultItem {
  readonly word: string;
  readonly clue?: string;
  /** It counts towards the score. */
  readonly correct: boolean;
  readonly attempts: number;
  readonly hints: number;
  /** What was given in its place, in order. */
  readonly wrong: readonly string[];
}

/** How a player did, in any game. Until the game is over, `items` lacks the words that they have not seen. */
export interface Result {
  readonly game: GameName;
  readonly heading: string;
  /** The game was played to its end, won or not. */
  readonly completed: boolean;
  /** The number of items that are `correct`. */
  readonly score: number;
  /** The number of words in the puzzle. */
  readonly total: number;
  readonly milliseconds: number;
  readonly items: readonly ResultItem[];
}

/** The result of a game that has nothing to tell yet. */
export const emptyResult = (game: GameName, heading: string, total: number): Result => ({
  game,
  heading,
  completed: false,
  score: 0,
  total,
  milliseconds: 0,
  items: [],
});

export const toResult = (given: Omit<Result, 'score'>): Result => ({
  ...given,
  score: given.items.filter(({ correct }) => correct).length,
  milliseconds: Math.round(given.milliseconds),
});
