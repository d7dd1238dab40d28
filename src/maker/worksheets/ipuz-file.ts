import { anagramOf } from '../../core/crossword/anagram.js';
import { buildCrossword } from '../../core/crossword/from-words.js';
import { toIpuz } from '../../core/crossword/to-ipuz.js';
import type { PuzzleSettings } from '../../core/games.js';
import { runInSlices } from '../../core/slices.js';
import { clueInWords, wordsOf } from './laid-out.js';

/** The grid that is on screen, for other crossword programs. */
export async function ipuzFile(settings: PuzzleSettings, title: string): Promise<string> {
  const words = wordsOf(settings);
  if (!words) throw new Error('An .ipuz file needs a list of your own.');
  const puzzle = await runInSlices(buildCrossword(words, words.seed), {});
  return toIpuz(puzzle, title, (slot) => {
    const { remark } = slot.entry;
    return `${clueInWords(slot.entry) || `Anagram: ${anagramOf(slot, puzzle)}`}${remark ? ` (${remark})` : ''}`;
  });
}
