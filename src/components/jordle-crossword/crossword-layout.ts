// A lazy file: the search for a grid.
import { anagramOf } from '../../core/crossword/anagram.js';
import { buildCrossword } from '../../core/crossword/from-words.js';
import type { Slot } from '../../core/crossword/puzzle.js';
import type { GridWords } from '../../core/grids/words.js';
import { runInSlices } from '../../core/slices.js';
import type { Dealt } from '../shared/grid-game/context.js';
import type { ReadyCrossword } from './context.js';
import { toDealt } from './deal.js';

export default async function layOut(words: GridWords, seed: string): Promise<Dealt<ReadyCrossword>> {
  const puzzle = await runInSlices(buildCrossword(words, seed), {});
  // Every clue is drawn again after each key.
  const anagrams = new Map<Slot, string>();
  return toDealt(puzzle, (slot) => {
    const anagram = anagrams.get(slot) ?? anagramOf(slot, puzzle);
    anagrams.set(slot, anagram);
    return anagram;
  });
}
