import { toAnagram } from '../anagram.js';
import { offensiveWords } from '../word-search/offensive.js';
import type { Crossword, Slot } from './puzzle.js';

export const anagramOf = (slot: Slot, { cells, alphabet }: Crossword): string =>
  toAnagram(
    slot.cells.map((cell) => cells[cell].tile),
    alphabet,
    offensiveWords(alphabet),
  );
