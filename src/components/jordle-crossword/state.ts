import { isWordRight } from '../../core/crossword/progress.js';
import type { CrosswordContext } from './context.js';
import type { CrosswordState } from './events.js';

/** What a page may know of the game. It holds no word that the player has yet to solve. */
export function toState(game: CrosswordContext): CrosswordState {
  const { phase, current } = game;
  if (!current) return { phase, rows: [], clues: [], cursor: null, hints: 0 };
  const { puzzle, progress, hints } = current;
  const rows = Array.from({ length: puzzle.height }, () => Array<string | null>(puzzle.width).fill(null));
  puzzle.cells.forEach(({ row, column }, cell) => (rows[row][column] = progress.letters[cell]));
  const placeOf = (cell: number): { row: number; column: number } => {
    const { row, column } = puzzle.cells[cell];
    return { row, column };
  };
  const clues = puzzle.slots.map((slot) => {
    const { number, direction, cells, entry } = slot;
    const solved = isWordRight(progress, puzzle, slot);
    const clue = game.clueOf(slot, puzzle).text.replace(/[\u2068\u2069]/g, '');
    return {
      number,
      direction,
      ...placeOf(cells[0]),
      length: cells.length,
      clue,
      solved,
      word: solved ? entry.word : null,
    };
  });
  return {
    phase,
    rows,
    clues,
    cursor: { ...placeOf(progress.cursor), direction: progress.direction },
    hints,
  };
}
