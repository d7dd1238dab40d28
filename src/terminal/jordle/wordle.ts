import { englishAnswers } from '../../core/jordle/backend.js';
import { type Row, toRow } from '../../core/jordle/game.js';
import { DEFAULT_MAX_GUESSES } from '../../core/jordle/limits.js';
import { isOver } from '../../core/jordle/grid.js';
import type { Repeats } from '../../core/jordle/marks.js';
import { randomMode } from '../../core/jordle/modes/random-order.js';
import type { Round, Rules } from '../../core/jordle/state.js';
import { startPlay, step } from '../../core/jordle/step.js';
import { type Alphabet, english, graphemes, toCapitals, toLower } from '../../core/language/alphabet.js';
import { findWordFault, MAX_TILES, MIN_TILES } from '../../core/language/playable.js';
import { pick, type Random } from '../../core/random.js';
import { Session } from '../../core/session.js';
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

const answerInCapitals = ({ puzzle, alphabet }: Round): string => toCapitals(puzzle.word, alphabet.lang);

/** Jordle as a text game. */
export class Wordle {
  /** The built-in answers, in capitals. */
  static wordPool: readonly string[] = englishAnswers().map((word) => word.toUpperCase());

  readonly #options: WordleOptions;
  readonly #rules: Rules;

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
    const source = { entries: [{ word: toLower(word.trim(), alphabet) }], alphabet };
    const mode = randomMode(source, undefined, '');
    this.#rules = { source, mode, repeats, maxGuesses: DEFAULT_MAX_GUESSES, hints: 0, difficulty: 'normal' };
  }

  /** Runs a game of six tries. */
  play(): Promise<WordleResult> {
    const session = new Session(step, startPlay(this.#rules, ''), () => this.#rules);
    const currentRound = (): Round => {
      const { round } = session.state;
      if (!round) throw new Error('There is no word to play.');
      return round;
    };
    return converse(this.#options, async (io) => {
      let round = currentRound();
      const { length } = round.answer;
      this.#open(io, round);
      while (!isOver(round)) {
        const word = (await io.ask(`Enter your ${length} letter guess: `))?.trim();
        if (word === undefined) break;
        // Only a word with gaps may be typed with them.
        const hasStrayGap = graphemes(word).length > length && graphemes(round.puzzle.word).length === length;
        const [event] = hasStrayGap ? [] : session.dispatch({ type: 'submit', word });
        round = currentRound();
        if (event?.type === 'guess') {
          io.print(`#${round.rows.length}: ${formatRow(io, event.row, round.alphabet.lang)}`);
          io.print(formatLettersLeft(round));
        } else io.print(`A guess must be exactly ${length} letters. That did not cost a try.`);
      }
      this.#close(io, round);
      return { phase: round.phase, answer: round.puzzle.word, rows: round.rows.map(toRow) };
    });
  }

  #open(io: GameConsole, round: Round): void {
    const { practice, clue } = this.#options;
    io.print(practice ? 'This is a practice version of the game' : "Let's play the real game now!");
    if (clue) io.print(`Clue: ${printable(clue)}`);
    if (!practice) return;
    io.print(`#0: ${answerInCapitals(round)}`);
    io.print(formatLettersLeft(round));
  }

  #close(io: GameConsole, round: Round): void {
    const tries = round.rows.length;
    const phase = round.phase;
    if (phase === 'won')
      io.print(`Congratulations! You guessed the word in ${tries} ${tries > 1 ? 'tries' : 'try'}!`);
    if (phase === 'lost')
      io.print(`You have used up all ${tries} tries. The word was ${answerInCapitals(round)}.`);
  }
}
