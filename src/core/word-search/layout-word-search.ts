import { draw } from '../grids/grid-word.js';
import { chooseWords } from '../grids/words.js';
import type { Spelling } from '../language/spelling.js';
import { runInSlices } from '../slices.js';
import { layOut } from './layout.js';
import { type Directions, wordSearchSchema } from './settings.js';

export interface WordSearchOptions extends Spelling {
  readonly seed?: string;
  /** The language of the words. Default `en`. */
  readonly lang?: string;
  /** Default `medium`. */
  readonly directions?: Directions;
  /** Cells on a side, 5 to 40. Default: as few as hold the words. */
  readonly size?: number;
}

export interface WordSearchLayout {
  /** Lower-case letters. Each row is in reading order, so a Hebrew one starts on the right. */
  rows: string[][];
  placed: { word: string; from: [row: number, column: number]; to: [row: number, column: number] }[];
  unplaced: string[];
}

/**
 * The grid that `<jordle-word-search>` shows for these words and settings. Of more than 100 words, 100 are drawn.
 * Rejects with a RangeError if an option is not valid.
 */
export async function layoutWordSearch(
  words: readonly string[],
  { seed = '', directions = 'medium', size, ...language }: WordSearchOptions = {},
): Promise<WordSearchLayout> {
  for (const [name, value] of [
    ['directions', directions],
    ['size', size],
  ] as const) {
    const { read, expects } = wordSearchSchema[name];
    if (value !== undefined && read(value) !== value)
      throw new RangeError(`Expected for ${name}: ${expects}.`);
  }
  const chosen = chooseWords(
    words.map((word) => ({ word })),
    { ...language, seed },
  );
  const puzzle = await runInSlices(layOut(chosen, { seed, directions, size }), {});
  const drawn = draw([...words.keys()], seed);
  const places = drawn.filter((_, at) => !puzzle.unplaced.includes(chosen.words[at]));
  return {
    rows: puzzle.rows.map((row) => [...row]),
    placed: puzzle.words.map(({ from, to }, at) => ({
      word: words[places[at]],
      from: [...from],
      to: [...to],
    })),
    unplaced: words.filter((_, at) => !places.includes(at)),
  };
}
