import type { Crossword } from '../../core/crossword/puzzle.js';
import { fitKeyboard } from '../../core/language/fit-keyboard.js';
import { keyRows } from '../../core/language/keyboard.js';
import type { Dealt } from '../shared/grid-game/context.js';
import type { KeyedCrossword } from './context.js';

export function toDealt(puzzle: Crossword): Dealt<KeyedCrossword> {
  const { alphabet, slots } = puzzle;
  const placed = slots.map(({ entry }) => entry);
  const fitted = fitKeyboard(
    alphabet,
    placed.map(({ word }) => word),
  );
  return {
    puzzle: { ...puzzle, keysFor: ({ entry }, choice) => keyRows(fitted(entry.word), choice) },
    alphabet,
    placed,
    unplaced: [],
  };
}
