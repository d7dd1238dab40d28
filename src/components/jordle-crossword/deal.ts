import type { Crossword } from '../../core/crossword/puzzle.js';
import { fitKeyboard } from '../../core/language/fit-keyboard.js';
import { keyRows } from '../../core/language/keyboard.js';
import type { Dealt } from '../shared/grid-game/context.js';
import type { ReadyCrossword } from './context.js';

/** @param anagramOf A setter's file needs none, and so does not load what makes them. */
export function toDealt(
  puzzle: Crossword,
  anagramOf: ReadyCrossword['anagramOf'] = () => '',
): Dealt<ReadyCrossword> {
  const { alphabet, slots } = puzzle;
  const placed = slots.map(({ entry }) => entry);
  const fitted = fitKeyboard(
    alphabet,
    placed.map(({ word }) => word),
  );
  return {
    puzzle: {
      ...puzzle,
      anagramOf,
      keysFor: ({ entry }, choice) => keyRows(fitted(entry.word), choice),
    },
    alphabet,
    placed,
    unplaced: [],
  };
}
