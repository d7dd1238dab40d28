import { fromRow, type Row } from '../core/jordle/row.js';
import type { ScoredRow } from '../core/jordle/grid.js';
import { type Alphabet, toLower } from '../core/language/alphabet.js';
import { tilingFor } from '../core/language/spelling.js';
import { ListCoach } from './coach.js';
import { notesFile } from './notes.js';
import { reviewGame } from './review.js';
import type { Coach, CoachOptions } from './types.js';

export type { Coach, CoachOptions, ReviewedGuess, Suggestion } from './types.js';

export interface CoachLists {
  /** The words that may be the answer, all of one length. */
  readonly answers: readonly string[];
  /** Further words that may be guessed. */
  readonly guesses?: readonly string[];
  /** Decides case, which accents count, and which words are offensive. Default `en`. */
  readonly lang?: string;
  /** Each of the language's two-letter letters, such as Welsh ll, is one letter. */
  readonly digraphs?: boolean;
}

/** `Array.isArray` would narrow a typed list to `any[]`. */
const isArray = (value: unknown): boolean => Array.isArray(value);

function copyWords(name: string, words: readonly string[]): string[] {
  if (!isArray(words) || words.some((word) => typeof word !== 'string'))
    throw new TypeError(`The coach needs "${name}" to be an array of strings.`);
  return [...words];
}

export function createCoach({ answers, guesses = [], lang, digraphs }: CoachLists): Coach {
  // The work comes later, in slices, so it gets copies that the caller cannot change.
  const lists = [copyWords('answers', answers), copyWords('guesses', guesses)] as const;
  if (!answers.length) throw new RangeError('The coach needs at least one answer.');
  const alphabet = tilingFor(answers, lang, digraphs);
  let coach: ListCoach | undefined;
  return wrap(async () => {
    const { default: notes } = await notesFile(alphabet.lang)();
    return (coach ??= new ListCoach(...lists, alphabet, notes));
  }, alphabet);
}

type LoadCoach = () => Promise<ListCoach>;

/** Checks what callers pass. The game's own calls need none of this, so its lazy file does not carry it. */
function wrap(load: LoadCoach | undefined, alphabet: Alphabet): Coach {
  function living(): LoadCoach {
    if (!load) throw new Error('This coach has been disposed of.');
    return load;
  }
  const checked =
    <T>(work: (coach: ListCoach, rows: ScoredRow[], options: CoachOptions) => Promise<T>) =>
    async (rows: readonly Row[], options: CoachOptions = {}): Promise<T> => {
      const { difficulty = 'normal', maxGuesses = Infinity, signal } = options;
      if (!/^(normal|hard|ultra)$/.test(difficulty))
        throw new RangeError(`There is no difficulty "${difficulty}".`);
      if (Math.floor(maxGuesses) !== maxGuesses || maxGuesses < 1)
        throw new RangeError('The coach needs "maxGuesses" to be a whole number from 1.');
      if (
        !isArray(rows) ||
        rows.some((row) => typeof row?.guess !== 'string' || typeof row.marks !== 'string')
      )
        throw new TypeError('The coach needs rows as an array of { guess, marks }, both strings.');
      const copies = rows.map((row) => fromRow(row, alphabet));
      const throwIfAborted = (): void => {
        signal?.throwIfAborted();
        living();
      };
      return work(await living()(), copies, { ...options, signal: { throwIfAborted } });
    };
  return {
    suggest: checked((solver, rows, options) => solver.suggest(rows, options)),
    // A reviewed guess keeps the gaps that it was given with.
    async review(rows, options) {
      const guesses = isArray(rows) ? rows.map((row) => row?.guess) : [];
      const reviewed = await checked(reviewGame)(rows, options);
      return reviewed.map((row, index) => ({ ...row, guess: toLower(guesses[index], alphabet) }));
    },
    fitting: checked((solver, rows, options) => solver.fitting(rows, options)),
    dispose: () => (load = undefined),
  };
}
