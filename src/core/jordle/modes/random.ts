import { fingerprint } from '../../fingerprint.js';
import { dealRandom, type WordSource } from '../puzzle.js';
import { isUntouched } from '../round.js';
import type { Mode } from '../state.js';

/** The words in a shuffled order. A `seed` fixes that order; without one, `chance` picks it. */
export const randomMode = (source: WordSource, seed: string | undefined, chance: string): Mode => ({
  first: () => dealRandom(source, seed, chance),
  restart: (last) => dealRandom(source, seed, last.seed ?? chance, last),
  resume({ saved }, play) {
    if (saved.id === play.round?.id) return play.round.puzzle;
    const entry =
      isUntouched(play) &&
      [...source.entries, ...(source.builtIn ?? [])].find(({ word }) => fingerprint(word) === saved.answer);
    return entry
      ? { word: entry.word, clue: entry.clue, kind: 'random', seed: saved.seed, turn: saved.turn }
      : undefined;
  },
});
