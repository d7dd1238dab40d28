// The grid's rules as `jordle/core` offers them: with words as strings.
import { type Alphabet, toTiles } from '../language/alphabet.js';
import { alphabetOf } from '../language/alphabets.js';
import type { GuessRules } from './difficulty.js';
import { findRefusal, type Grid, marksByLetter, phaseAfter, type Refusal, scoreRow } from './grid.js';
import { DEFAULT_MAX_GUESSES } from './limits.js';
import type { Mark, Repeats } from './marks.js';
import { fromRow, type Row, toRow } from './row.js';

export interface Game {
  /** Lower case, with its accents and gaps. */
  readonly answer: string;
  readonly maxGuesses: number;
  readonly alphabet: Alphabet;
  readonly repeats?: Repeats;
  readonly rows: readonly Row[];
}

const toGrid = (game: Game): Grid => ({
  ...game,
  phase: gamePhase(game),
  answer: toTiles(game.answer, game.alphabet),
  rows: game.rows.map((row) => fromRow(row, game.alphabet)),
});

export const createGame = (answer: string, options?: Partial<Omit<Game, 'answer' | 'rows'>>): Game => ({
  maxGuesses: DEFAULT_MAX_GUESSES,
  alphabet: alphabetOf(),
  ...options,
  answer,
  rows: [],
});

export const gamePhase = (game: Game): 'playing' | 'won' | 'lost' => phaseAfter(game.rows, game.maxGuesses);

/** Why a guess may not be played now, if it may not. The answer itself always counts as a word. */
export const checkGuess = (game: Game, guess: string, rules?: GuessRules): Refusal | undefined =>
  findRefusal(toGrid(game), toTiles(guess, game.alphabet), rules);

/** The game after a guess that `checkGuess` accepted. */
export const playGuess = (game: Game, guess: string): Game => ({
  ...game,
  rows: [...game.rows, toRow(scoreRow(toGrid(game), toTiles(guess, game.alphabet)))],
});

/** The best mark that each letter has had. */
export const bestMarks = (game: Game): Map<string, Mark> => marksByLetter(toGrid(game));
