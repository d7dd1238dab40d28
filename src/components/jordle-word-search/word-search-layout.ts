// A lazy file: the layout, with every language's letters and offensive words.
import type { GridWords } from '../../core/grids/words.js';
import { runInSlices } from '../../core/slices.js';
import { layOut, type LayoutOptions } from '../../core/word-search/layout.js';
import type { WordSearch } from '../../core/word-search/puzzle.js';

export default (words: GridWords, options: LayoutOptions): Promise<WordSearch> =>
  runInSlices(layOut(words, options), {});
