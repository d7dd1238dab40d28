// A lazy file: the search for a grid.
import { buildCrossword } from '../../core/crossword/from-words.js';
import type { GridWords } from '../../core/grids/words.js';
import { runInSlices } from '../../core/slices.js';
import type { Dealt } from '../shared/grid-game/context.js';
import type { ReadyCrossword } from './context.js';
import { toDealt } from './deal.js';

export default async (words: GridWords, seed: string): Promise<Dealt<ReadyCrossword>> =>
  toDealt(await runInSlices(buildCrossword(words, seed), {}));
