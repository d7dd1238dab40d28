import { englishAnswers } from '../../core/jordle/backend.js';
import {
  checkGuess,
  createGame,
  type Game,
  gamePhase,
  playGuess,
  type Row,
  wordLength,
} from '../../core/jordle/game.js';
import type { Repeats } from '../../core/jordle/marks.js';
import { type Alphabet, english, graphemes, toCapitals, toLower } from '../../core/language/alphabet.js';
import { findWordFault, MAX_TILES, MIN_TILES } from '../../core/language/playable.js';
import { pick, type Random } from '../../core/random.js';
import { type ConsoleOptions, converse, type GameConsole, printable } from '../console.js';
import { formatLettersLeft, formatRow } from './format.js';

export interface WordleOptions extends ConsoleOptions {
  /** Plays this word, not one of the pool. */
  readonly answer?: string;
  readonly clue?: string;
  /** Default: English. */
  readonly alphabet?: Alphabet;
  /** Default `simple`: every copy of a letter that is in the word is marked. */
  readonly repeats?: Repeats;
  /** Shows the word before the first guess. */
  readonly practice?: boolean;
  readonly random?: Random;
}

export interface WordleResult {
  /** `playing` if the input ended first. */
  readonly phase: 'won' | 'lost' | 'playing';
  readonly answer: string;
  readonly rows: readonly Row[];
}

/** Jordle as a text game. */
export class Wordle {
  /** The built-in answers, in capitals. */
  static wordPool: readonly string[] = englishAnswers().map((word) => word.toUpperCase());

  readonly #options: WordleOptions;
  readonly #start: Game;

  /** Picks a word of the pool: at random, or by its index from 0. An index out of range picks the first. */
  constructor(index?: number, options: WordleOptions = {}) {
    const { random = Math.random, repeats = 'simple', alphabet = english } = options;
    const pool = Wordle.wordPool;
    const word = options.answer ?? (index === undefined ? pick(pool, random) : (pool[index] ?? pool[0]));
    if (findWordFault(word, alphabet)) {
      throw new RangeError(
        `"${word}" cannot be played: it needs ${MIN_TILES} to ${MAX_TILES} letters, and no digits or symbols.`,
      );
    }
    this.#options = options;
    this.#start = createGame(toLower(word.trim(), alphabet), { repeats, alphabet });
  }

  /** Runs a game of six tries. */
  play(): Promise<WordleResult> {
    return converse(this.#options, async (io) => {
      let game = this.#start;
      this.#open(io);
      while (gamePhase(game) === 'playing') {
        const line = await io.ask(`Enter your ${wordLength(game)} letter guess: `);
        if (line === undefined) break;
        game = this.#turn(io, game, line.trim());
      }
      this.#close(io, game);
      return { phase: gamePhase(game), answer: game.answer, rows: game.rows };
    });
  }

  get #capitals(): string {
    return toCapitals(this.#start.answer, this.#start.alphabet.lang);
  }

  #open(io: GameConsole): void {
    const { practice, clue } = this.#options;
    io.print(practice ? 'This is a practice version of the game' : "Let's play the real game now!");
    if (clue) io.print(`Clue: ${printable(clue)}`);
    if (!practice) return;
    io.print(`#0: ${this.#capitals}`);
    io.print(formatLettersLeft(this.#start));
  }

  #turn(io: GameConsole, before: Game, guess: string): Game {
    const length = wordLength(before);
    // Only a word with gaps may be typed with them.
    const hasStrayGap = graphemes(guess).length > length && graphemes(before.answer).length === length;
    if (hasStrayGap || checkGuess(before, guess)) {
      io.print(`A guess must be exactly ${length} letters. That did not cost a try.`);
      return before;
    }
    const game = playGuess(before, guess);
    const { rows, alphabet } = game;
    io.print(`#${rows.length}: ${formatRow(io, rows[rows.length - 1], alphabet.lang)}`);
    io.print(formatLettersLeft(game));
    return game;
  }

  #close(io: GameConsole, game: Game): void {
    const tries = game.rows.length;
    const phase = gamePhase(game);
    if (phase === 'won')
      io.print(`Congratulations! You guessed the word in ${tries} ${tries > 1 ? 'tries' : 'try'}!`);
    if (phase === 'lost') io.print(`You have used up all ${tries} tries. The word was ${this.#capitals}.`);
  }
}
