import type { Alphabet } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { type Spelling, withSpelling } from '../language/spelling.js';
import type { Entry } from '../lists/entry.js';
import { draw, type GridWord, MAX_GRID_WORDS, toGridWord } from './grid-word.js';

/** The words of one grid, and the alphabet that they are tiled in. */
export interface GridWords {
  readonly words: readonly GridWord[];
  readonly alphabet: Alphabet;
}

/** The one way from a list to a grid's words, so that screen and paper agree. */
export function chooseWords(
  entries: readonly Entry[],
  {
    seed,
    lang,
    count = MAX_GRID_WORDS,
    ...spelling
  }: Spelling & { seed: string; lang?: string; count?: number },
): GridWords {
  const drawn = draw(entries, seed, count);
  const alphabet = withSpelling(
    alphabetFor(
      drawn.map(({ word }) => word),
      lang,
    ),
    spelling,
  );
  return { words: drawn.map((entry) => toGridWord(entry, alphabet)), alphabet };
}
