import { anagramOf } from '../../core/crossword/anagram.js';
import type { Crossword } from '../../core/crossword/puzzle.js';
import { fitKeyboard } from '../../core/language/fit-keyboard.js';
import { keyRows } from '../../core/language/keyboard.js';
import type { Dealt } from '../shared/grid-game/context.js';
import type { ReadyCrossword } from './context.js';

export function toDealt(puzzle: Crossword): Dealt<ReadyCrossword> {
  const { alphabet, slots } = puzzle;
  const placed = slots.map(({ entry }) => entry);
  const fitted = fitKeyboard(
    alphabet,
    placed.map(({ word }) => word),
  );
  return {
    puzzle: {
      ...puzzle,
      anagramOf: (slot) => anagramOf(slot, puzzle),
      keysFor: ({ entry }, choice) => keyRows(fitted(entry.word), choice),
    },
    alphabet,
    placed,
    unplaced: [],
  };
}
