import { englishAnswers } from '../../core/jordle/backend.js';
import { type Row, toRow } from '../../core/jordle/row.js';
import { DEFAULT_MAX_GUESSES } from '../../core/jordle/limits.js';
import type { Repeats } from '../../core/jordle/marks.js';
import { randomMode } from '../../core/jordle/modes/random-order.js';
import type { Round, Rules } from '../../core/jordle/state.js';
import { spellSource } from '../../core/jordle/word-source.js';
import { type Alphabet, toLower } from '../../core/language/alphabet.js';
import { alphabetFor } from '../../core/language/alphabets.js';
import { findWordFault, MAX_TILES, MIN_TILES } from '../../core/language/playable.js';
import { findPunctuation } from '../../core/language/punctuation.js';
import type { Spelling } from '../../core/language/spelling.js';
import type { Entry } from '../../core/lists/entry.js';
import { pick, type Random } from '../../core/random.js';
import { type ConsoleOptions, converse, type GameConsole } from '../console.js';
import { answerInCapitals, formatLettersLeft } from './format.js';
import { playRound, printClue, printEnd, printLastRow } from './round.js';

export interface WordleOptions extends ConsoleOptions, Spelling {
  /** Plays this word, not one of the pool. */
  readonly answer?: string;
  readonly clue?: string;
  /** What else the list says of the word. */
  readonly entry?: Omit<Entry, 'word' | 'clue' | 'date'>;
  /** Default: English, or that of the answer's script. */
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
  readonly #rules: Rules;

  /** Picks a word of the pool: at random, or by its index from 0. An index out of range picks the first. */
  constructor(index?: number, options: WordleOptions = {}) {
    const { random = Math.random, repeats = 'simple' } = options;
    const pool = Wordle.wordPool;
    const word = options.answer ?? (index === undefined ? pick(pool, random) : (pool[index] ?? pool[0]));
    const given = options.alphabet ?? alphabetFor([word]);
    const alphabet = { ...given, punctuation: findPunctuation([word]) };
    if (findWordFault(word, alphabet)) {
      throw new RangeError(
        `"${word}" cannot be played: it needs ${MIN_TILES} to ${MAX_TILES} letters, and no digits or symbols.`,
      );
    }
    this.#options = options;
    const entry = { ...options.entry, word: toLower(word.trim(), alphabet) };
    const source = spellSource({ entries: [entry], alphabet }, options);
    const mode = randomMode(source, undefined, '');
    this.#rules = { source, mode, repeats, maxGuesses: DEFAULT_MAX_GUESSES, hints: 0, difficulty: 'normal' };
  }

  /** Runs a game of six tries. */
  play(): Promise<WordleResult> {
    return converse(this.#options, async (io) => {
      const round = await playRound(io, this.#rules, {
        open: (first) => this.#open(io, first),
        showGuess: (played) => printLastRow(io, played),
      });
      printEnd(io, round);
      return { phase: round.phase, answer: round.puzzle.word, rows: round.rows.map(toRow) };
    });
  }

  #open(io: GameConsole, round: Round): void {
    const { practice, clue } = this.#options;
    io.print(practice ? 'This is a practice version of the game' : "Let's play the real game now!");
    printClue(io, 'Clue', { clue, remark: round.puzzle.remark });
    if (!practice) return;
    io.print(`#0: ${answerInCapitals(round)}`);
    io.print(formatLettersLeft(round));
  }
}
