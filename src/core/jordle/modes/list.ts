import { withGaps } from '../../language/punctuation.js';
import type { Entry } from '../../lists/entry.js';
import { isWin } from '../marks.js';
import type { PlayedWord, Puzzle } from '../puzzle.js';
import type { Mode, Round } from '../state.js';

/** A list's results so far, with that of this round, which is over. */
export const listResults = ({ puzzle, phase, rows, hints, alphabet }: Round): PlayedWord[] => [
  ...(puzzle.results ?? []),
  {
    word: puzzle.word,
    won: phase === 'won',
    guesses: rows.length,
    ...(hints > 0 && { hints }),
    wrong: rows
      .filter(({ marks }) => !isWin(marks))
      .map(({ tiles }) => withGaps(tiles, puzzle.word, alphabet)),
  },
];

/** Own words, in their order. */
export function listMode(entries: readonly Entry[]): Mode {
  const following = (results: readonly PlayedWord[]): Puzzle => {
    return { ...entries[results.length], date: undefined, kind: 'list', number: results.length + 1, results };
  };
  const next = (results: readonly PlayedWord[]): Puzzle | undefined =>
    results.length < entries.length ? following(results) : undefined;
  return {
    first: () => following([]),
    restart: () => following([]),
    after(round) {
      const results = listResults(round);
      return {
        next: next(results),
        results: results.map(({ word, won, guesses }) => ({ word, won, guesses })),
      };
    },
    resume: ({ saved }) => next(saved.results ?? []),
  };
}
