import { fingerprint } from '../../fingerprint.js';
import { dealRandom, type Puzzle, type WordSource } from '../puzzle.js';
import type { Mode, SavedRound } from '../state.js';

/** The random puzzle that a saved round was of, if its word is still among these. */
function findSavedPuzzle(source: WordSource, { answer, seed, turn }: SavedRound): Puzzle | undefined {
  const entry = [...source.entries, ...(source.builtIn ?? [])].find(
    ({ word }) => fingerprint(word) === answer,
  );
  return entry && { ...entry, date: undefined, kind: 'random', seed, turn };
}

/** The words in a shuffled order. A `seed` fixes that order; without one, `chance` picks it. */
export const randomMode = (source: WordSource, seed: string | undefined, chance: string): Mode => ({
  first: () => dealRandom(source, seed, chance),
  restart: (last) => dealRandom(source, seed, last.seed ?? chance, last),
  // One word can be in a list twice, with two clues.
  resume: ({ saved }, { round }) => (saved.id === round?.id ? round.puzzle : findSavedPuzzle(source, saved)),
});
