import { escapeHtml } from '../escape.js';
import { toCapital } from '../language/alphabet.js';
import type { Crossword, Direction, Slot } from './puzzle.js';

/** A crossword as the text of an .ipuz file, version 2. Its title and clues are HTML there. */
export function toIpuz(puzzle: Crossword, title: string, clueOf: (slot: Slot) => string): string {
  const { width, height, cells, slots, alphabet } = puzzle;
  const toRows = (values: readonly (string | number)[]): (string | number)[][] => {
    const rows = Array.from({ length: height }, () => Array<string | number>(width).fill('#'));
    cells.forEach(({ row, column }, index) => (rows[row][column] = values[index]));
    return rows;
  };
  const clues = (direction: Direction): object[] =>
    slots
      .filter((slot) => slot.direction === direction)
      .map((slot) => ({ number: slot.number, clue: escapeHtml(clueOf(slot)), enumeration: slot.lengths }));
  return JSON.stringify({
    version: 'http://ipuz.org/v2',
    kind: ['http://ipuz.org/crossword#1'],
    title: escapeHtml(title),
    dimensions: { width, height },
    showenumerations: true,
    puzzle: toRows(cells.map(({ number = 0 }) => number)),
    solution: toRows(cells.map(({ tile }) => toCapital(tile, alphabet.lang))),
    clues: { Across: clues('across'), Down: clues('down') },
  });
}
