import { foldTile, type Tile } from '../language/alphabet.js';
import type { Crossword, Direction, Slot } from './puzzle.js';

/** All that the player has done. Cells and slots are named by their index. */
export interface Progress {
  /** What each cell holds; empty if nothing. */
  readonly letters: readonly Tile[];
  /** The cells that a check has found wrong. */
  readonly wrong: readonly number[];
  /** The cells that were revealed. */
  readonly shown: readonly number[];
  /** The slots that have been right at some time. */
  readonly solved: readonly number[];
  /** The wrong words that were written, each with its slot. */
  readonly tried: readonly (readonly [slot: number, text: string])[];
  readonly cursor: number;
  readonly direction: Direction;
  /** The cell that the last key filled. The next key may complete its letter. */
  readonly lastTyped?: number;
  /** The letters that the cursor has just passed over, which someone who types the whole word types anyway. */
  readonly passed?: string;
  /** What has been typed since the cursor was last put somewhere. */
  readonly typed?: string;
}

export const slotIndexAt = ({ cursor, direction }: Progress, { cells }: Crossword): number =>
  cells[cursor][direction] ?? 0;

export const slotAt = (progress: Progress, puzzle: Crossword): Slot =>
  puzzle.slots[slotIndexAt(progress, puzzle)];

export const isRight = ({ letters }: Progress, { cells, alphabet }: Crossword, cell: number): boolean =>
  foldTile(letters[cell], alphabet) === cells[cell].letter;

export const isWordRight = (progress: Progress, puzzle: Crossword, { cells }: Slot): boolean =>
  cells.every((cell) => isRight(progress, puzzle, cell));

/** Whether a cell still waits for a letter, as far as the player knows. */
export const isOpen = ({ letters, wrong }: Progress, cell: number): boolean =>
  !letters[cell] || wrong.includes(cell);

/** Changes a cell's letter, unless it was given or revealed. */
export function write(progress: Progress, puzzle: Crossword, cell: number, tile: Tile): Progress {
  const { letters, wrong, shown } = progress;
  if (shown.includes(cell) || puzzle.cells[cell].isGiven || letters[cell] === tile) return progress;
  return { ...progress, letters: letters.with(cell, tile), wrong: wrong.filter((other) => other !== cell) };
}
