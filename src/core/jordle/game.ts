import { type Alphabet, english, foldWord, isLetter, toLetters, toTiles } from '../language/alphabet.js';
import type { Breach, Clue } from './difficulty.js';
import { isWin, type Mark, markLetters, type Repeats } from './marks.js';

export interface Row {
  readonly guess: string;
  /** One character a tile: `g` right place, `y` elsewhere in the word, `i` not in it. */
  readonly marks: string;
}

export interface Game {
  /** Lower case, with its accents and gaps. */
  readonly answer: string;
  readonly maxGuesses: number;
  readonly alphabet: Alphabet;
  readonly repeats?: Repeats;
  readonly rows: readonly Row[];
}

export interface GuessRules {
  /** Tells whether a folded word is in the dictionary. Without it, any letters count. */
  readonly isWord?: (folded: string) => boolean;
  /** Tells which clue of a row a guess ignores. `difficultyRules` gives it for hard and ultra. */
  readonly findBreach?: (clue: Clue, guess: readonly string[]) => Breach | undefined;
}

export type Refusal =
  | { readonly reason: 'length' | 'letters' | 'dictionary' | 'closed' }
  | { readonly reason: 'difficulty'; readonly breach: Breach };

export const DEFAULT_WORD_LENGTH = 5;
export const DEFAULT_MAX_GUESSES = 6;

export const createGame = (answer: string, options?: Partial<Omit<Game, 'answer' | 'rows'>>): Game => ({
  maxGuesses: DEFAULT_MAX_GUESSES,
  alphabet: english,
  ...options,
  answer,
  rows: [],
});

export const wordLength = (game: Game): number => toTiles(game.answer, game.alphabet).length;

export function gamePhase({ rows, maxGuesses }: Game): 'playing' | 'won' | 'lost' {
  if (rows.some(({ marks }) => isWin(marks))) return 'won';
  return rows.length < maxGuesses ? 'playing' : 'lost';
}

/** Why a guess may not be played now, if it may not. The answer itself always counts as a word. */
export function checkGuess(
  game: Game,
  guess: string,
  { isWord, findBreach }: GuessRules = {},
): Refusal | undefined {
  const letters = toLetters(guess, game.alphabet);
  const folded = letters.join('');
  if (gamePhase(game) !== 'playing') return { reason: 'closed' };
  if (letters.length !== wordLength(game)) return { reason: 'length' };
  if (!letters.every(isLetter)) return { reason: 'letters' };
  if (isWord && !isWord(folded) && folded !== foldWord(game.answer, game.alphabet)) {
    return { reason: 'dictionary' };
  }
  const breach = game.rows
    .map((row) => findBreach?.({ letters: toLetters(row.guess, game.alphabet), marks: row.marks }, letters))
    .find(Boolean);
  return breach && { reason: 'difficulty', breach };
}

/** The game after a guess that `checkGuess` accepted. */
export function playGuess(game: Game, guess: string): Game {
  const { answer, alphabet, repeats, rows } = game;
  const marks = markLetters(toLetters(guess, alphabet), toLetters(answer, alphabet), repeats);
  return { ...game, rows: [...rows, { guess: toTiles(guess, alphabet).join(''), marks }] };
}

/** The best mark that each letter has had. */
export function bestMarks({ rows, alphabet }: Game): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const mark of ['i', 'y', 'g'] as const) {
    for (const { guess, marks } of rows) {
      toLetters(guess, alphabet).forEach((letter, place) => marks[place] === mark && best.set(letter, mark));
    }
  }
  return best;
}

/** The row being typed, after more text. A combining mark joins the tile before it; non-letters are dropped. */
export const typeText = (draft: string, text: string, length: number, alphabet: Alphabet): string =>
  toTiles(draft + text, alphabet)
    .filter(isLetter)
    .slice(0, length)
    .join('');

export const eraseTile = (draft: string, alphabet: Alphabet): string =>
  toTiles(draft, alphabet).slice(0, -1).join('');
