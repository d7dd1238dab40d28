import { alphabetFor } from '../core/language/alphabets.js';
import { type Coach, ListCoach } from './coach.js';

export type { Coach, CoachOptions, ReviewedGuess, Suggestion } from './coach.js';

export interface CoachLists {
  /** The words that may be the answer, all of one length. */
  readonly answers: readonly string[];
  /** Further words that may be guessed. */
  readonly guesses?: readonly string[];
  /** Decides case, which accents count, and which words are offensive. Default `en`. */
  readonly lang?: string;
}

export function createCoach({ answers, guesses = [], lang }: CoachLists): Coach {
  if (!answers?.length) throw new RangeError('The coach needs at least one answer.');
  return new ListCoach(answers, guesses, alphabetFor(answers, lang));
}
