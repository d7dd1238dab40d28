import type { Entry } from '../../lists/entry.js';
import type { ListResult, Puzzle } from '../puzzle.js';
import type { Mode, Round } from '../state.js';

/** A list's results so far, with that of this round, which is over. */
export const listResults = ({ puzzle, phase, rows }: Round): ListResult[] => [
  ...(puzzle.results ?? []),
  { word: puzzle.word, won: phase === 'won', guesses: rows.length },
];

/** Own words, in their order. */
export function listMode(entries: readonly Entry[]): Mode {
  const following = (results: readonly ListResult[]): Puzzle => {
    return { ...entries[results.length], date: undefined, kind: 'list', number: results.length + 1, results };
  };
  const next = (results: readonly ListResult[]): Puzzle | undefined =>
    results.length < entries.length ? following(results) : undefined;
  return {
    first: () => following([]),
    restart: () => following([]),
    after(round) {
      const results = listResults(round);
      return { next: next(results), results };
    },
    resume: ({ saved }) => next(saved.results ?? []),
  };
}
