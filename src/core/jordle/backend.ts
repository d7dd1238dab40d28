import englishWords from '../../words/generated/en-5.js';
import { english, toLower } from '../language/alphabet.js';
import { pick, type Random } from '../random.js';
import { scoreGuess } from './score-guess.js';

export interface BackendOptions {
  /** The words to pick from. Default: the built-in English answers. */
  readonly words?: readonly string[];
  readonly random?: Random;
}

let builtIn: readonly string[] | undefined;

/** The built-in English five-letter answers, unpacked on first use. */
export const englishAnswers = (): readonly string[] => (builtIn ??= englishWords().answers);

/** Holds one hidden word and marks guesses against it. */
export class Backend {
  readonly #words: readonly string[];
  readonly #random: Random;
  #target = '';

  constructor({ words = englishAnswers(), random = Math.random }: BackendOptions = {}) {
    this.#words = words.map((word) => toLower(word.trim(), english)).filter(Boolean);
    if (!this.#words.length) throw new RangeError('Backend needs at least one word.');
    this.#random = random;
    this.reset();
  }

  /** Picks a new word at random. */
  reset(): void {
    this.#target = pick(this.#words, this.#random);
  }

  getTarget(): string {
    return this.#target;
  }

  /**
   * The marks for any characters of the word's length, in any case.
   * @throws InvalidGuessException if the guess is missing, blank or of another length.
   */
  check(guess: string | null | undefined): string {
    return scoreGuess(guess, this.#target);
  }
}
