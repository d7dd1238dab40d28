import { chooseWords } from '../grids/words.js';
import { findWordFault } from '../language/playable.js';
import { type Spelling, tilingFor } from '../language/spelling.js';
import { runInSlices } from '../slices.js';
import { buildCrossword } from './from-words.js';
import type { Direction } from './puzzle.js';

export interface CrosswordOptions extends Spelling {
  readonly seed?: string;
  readonly lang?: string;
}

export interface CrosswordLayout {
  width: number;
  height: number;
  /** Across, then down, each by number. `word` is as it was given. */
  placed: { word: string; row: number; column: number; direction: Direction; number: number }[];
  /** Words that cannot be played on tiles, and those of a list of over 100 that the seed did not draw. */
  unplaced: string[];
}

/** The grid that `<jordle-crossword>` shows for these words and this seed. It works in short slices. */
export async function layoutCrossword(
  words: readonly string[],
  { seed = '', ...options }: CrosswordOptions = {},
): Promise<CrosswordLayout> {
  const alphabet = tilingFor(words, options.lang, options.digraphs);
  // The clue carries a word's index through the draw and the layout.
  const entries = words.flatMap((word, index) =>
    findWordFault(word, alphabet) ? [] : [{ word, clue: `${index}` }],
  );
  const { width, height, cells, slots } = await runInSlices(
    buildCrossword(chooseWords(entries, { ...options, seed: `${seed}` }), `${seed}`),
    {},
  );
  const indices = new Set(slots.map(({ entry }) => Number(entry.clue)));
  return {
    width,
    height,
    placed: slots.map(({ entry, number, direction, cells: [first] }) => {
      const { row, column } = cells[first];
      return { word: words[Number(entry.clue)], row, column, direction, number };
    }),
    unplaced: words.filter((_, index) => !indices.has(index)),
  };
}
