import { anagramOf } from '../../core/crossword/anagram.js';
import { buildCrossword } from '../../core/crossword/from-words.js';
import { toIpuz } from '../../core/crossword/to-ipuz.js';
import type { PuzzleSettings } from '../../core/games.js';
import { runInSlices } from '../../core/slices.js';
import { clueInWords } from './clues.js';
import { gridWordsOf } from './grid-words.js';

/** The grid that is on screen, for other crossword programs. */
export async function ipuzFile(puzzle: PuzzleSettings, title: string): Promise<string> {
  const words = gridWordsOf(puzzle);
  const grid = await runInSlices(buildCrossword(words, words.seed), {});
  return toIpuz(grid, title, (slot) => {
    const { remark } = slot.entry;
    return `${clueInWords(slot.entry) || `Anagram: ${anagramOf(slot, grid)}`}${remark ? ` (${remark})` : ''}`;
  });
}
