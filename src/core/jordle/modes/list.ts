import type { Entry } from '../../lists/entry.js';
import type { ListResult, Puzzle } from '../puzzle.js';
import type { Mode } from '../state.js';

/** Own words, in their order. */
export function listMode(entries: readonly Entry[]): Mode {
  const after = (results: readonly ListResult[]): Puzzle => {
    const { word, clue } = entries[results.length];
    return { word, clue, kind: 'list', number: results.length + 1, results };
  };
  const next = (results: readonly ListResult[]): Puzzle | undefined =>
    results.length < entries.length ? after(results) : undefined;
  return {
    first: () => after([]),
    restart: () => after([]),
    next,
    resume: ({ saved }) => next(saved.results ?? []),
  };
}
