import { englishAnswers } from '../../core/jordle/backend.js';
import { type Row, toRow } from '../../core/jordle/row.js';
import { DEFAULT_MAX_GUESSES } from '../../core/jordle/limits.js';
import { isOver } from '../../core/jordle/grid.js';
import type { Repeats } from '../../core/jordle/marks.js';
import { randomMode } from '../../core/jordle/modes/random-order.js';
import type { Round, Rules } from '../../core/jordle/state.js';
import { startPlay, step } from '../../core/jordle/step.js';
import { spellSource } from '../../core/jordle/word-source.js';
import { type Alphabet, toCapitals, toLower } from '../../core/language/alphabet.js';
import { alphabetFor } from '../../core/language/alphabets.js';
import { findWordFault, MAX_TILES, MIN_TILES } from '../../core/language/playable.js';
import { findGaps, findPunctuation } from '../../core/language/punctuation.js';
import type { Spelling } from '../../core/language/spelling.js';
import type { Entry } from '../../core/lists/entry.js';
import { pick, type Random } from '../../core/random.js';
import { Session } from '../../core/session.js';
import { type ConsoleOptions, converse, type GameConsole, printable } from '../console.js';
import { formatLettersLeft, formatRow } from './format.js';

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

const answerInCapitals = ({ puzzle, alphabet }: Round): string => toCapitals(puzzle.word, alphabet.lang);

const hasGaps = (word: string, { alphabet }: Round): boolean =>
  Object.keys(findGaps(word, alphabet)).length > 0;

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
        const hasStrayGap = hasGaps(word, round) && !hasGaps(round.puzzle.word, round);
        const [event] = hasStrayGap ? [] : session.dispatch({ type: 'submit', word });
        round = currentRound();
        if (event?.type === 'guess') {
          io.print(`#${round.rows.length}: ${formatRow(io, event.row, round.alphabet)}`);
          io.print(formatLettersLeft(round));
        } else {
          const isForeign = event?.type === 'refused' && 'isForeign' in event.refusal;
          const why = isForeign
            ? 'Your keyboard is set to another language'
            : `A guess must be exactly ${length} letters`;
          io.print(`${why}. That did not cost a try.`);
        }
      }
      this.#close(io, round);
      return { phase: round.phase, answer: round.puzzle.word, rows: round.rows.map(toRow) };
    });
  }

  #open(io: GameConsole, round: Round): void {
    const { practice, clue } = this.#options;
    io.print(practice ? 'This is a practice version of the game' : "Let's play the real game now!");
    const { remark } = round.puzzle;
    if (clue || remark)
      io.print(printable(`Clue: ${[clue, remark && `(${remark})`].filter(Boolean).join(' ')}`));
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
    const { also, note, link } = round.puzzle;
    for (const line of isOver(round) ? [also?.length && `Also right: ${also.join(', ')}`, note, link] : [])
      if (line) io.print(printable(line));
  }
}
