import type { Row } from '../core/jordle/game.js';
import { type Alphabet, toLower } from '../core/language/alphabet.js';
import { alphabetFor } from '../core/language/alphabets.js';
import { ListCoach } from './coach.js';
import { reviewGame } from './review.js';
import type { Coach } from './types.js';

export type { Coach, CoachOptions, ReviewedGuess, Suggestion } from './types.js';

export interface CoachLists {
  /** The words that may be the answer, all of one length. */
  readonly answers: readonly string[];
  /** Further words that may be guessed. */
  readonly guesses?: readonly string[];
  /** Decides case, which accents count, and which words are offensive. Default `en`. */
  readonly lang?: string;
}

function copyWords(name: string, words: readonly string[]): string[] {
  if (!Array.isArray(words) || words.some((word) => typeof word !== 'string'))
    throw new TypeError(`The coach needs "${name}" to be an array of strings.`);
  return [...words];
}

export function createCoach({ answers, guesses = [], lang }: CoachLists): Coach {
  // The work comes later, in slices, so it gets copies that the caller cannot change.
  const lists = [copyWords('answers', answers), copyWords('guesses', guesses)] as const;
  if (!answers.length) throw new RangeError('The coach needs at least one answer.');
  const alphabet = alphabetFor(answers, lang);
  return wrap(new ListCoach(...lists, alphabet), alphabet);
}

function wrap(coach: ListCoach, alphabet: Alphabet): Coach {
  function copy(rows: readonly Row[]): Row[] {
    if (
      !Array.isArray(rows) ||
      rows.some((row) => typeof row?.guess !== 'string' || typeof row.marks !== 'string')
    )
      throw new TypeError('The coach needs rows as an array of { guess, marks }, both strings.');
    return rows.map(({ guess, marks }) => ({ guess: toLower(guess, alphabet), marks }));
  }
  return {
    suggest: async (rows, options) => coach.suggest(copy(rows), options),
    review: async (rows, options = {}) => reviewGame(coach, copy(rows), options),
    fitting: async (rows, options) => coach.fitting(copy(rows), options),
    dispose: () => coach.dispose(),
  };
}
