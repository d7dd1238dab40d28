// Where the cursor goes.
import { foldTiles } from '../language/alphabet.js';
import { isOpen, type Progress, slotAt, slotIndexAt } from './progress.js';
import type { Crossword, Direction } from './puzzle.js';

const other = (direction: Direction): Direction => (direction === 'across' ? 'down' : 'across');

/** Puts the cursor on a cell, facing this way if a word runs through it so. */
export function goTo(
  progress: Progress,
  puzzle: Crossword,
  cursor: number,
  facing = progress.direction,
): Progress {
  const direction = puzzle.cells[cursor][facing] === undefined ? other(facing) : facing;
  return { ...progress, cursor, direction, lastTyped: undefined, passed: '', typed: '' };
}

export const turn = (progress: Progress, puzzle: Crossword): Progress =>
  goTo(progress, puzzle, progress.cursor, other(progress.direction));

/** Space turns the cursor, unless it may be one of the spaces of the phrase that is being typed. */
export const pressSpace = (progress: Progress, puzzle: Crossword): Progress => {
  const { lengths, entry } = slotAt(progress, puzzle);
  const { typed = '' } = progress;
  return /\S$/.test(typed) && /\d,\s?\d/.test(lengths || (entry.clue ?? ''))
    ? { ...progress, typed: `${typed} `, lastTyped: undefined }
    : turn(progress, puzzle);
};

/** The letters in some cells, as keys would type them. */
export const lettersIn = ({ letters }: Progress, { alphabet }: Crossword, cells: readonly number[]): string =>
  foldTiles(
    cells.map((cell) => letters[cell]),
    alphabet,
  ).join('');

/** Goes to a slot's first open cell, or to its start if it is full. */
export function goToSlot(progress: Progress, puzzle: Crossword, slot: number): Progress {
  const { cells, direction } = puzzle.slots[slot];
  const place = Math.max(
    0,
    cells.findIndex((cell) => isOpen(progress, cell)),
  );
  const passed = lettersIn(progress, puzzle, cells.slice(0, place));
  return { ...goTo(progress, puzzle, cells[place], direction), passed };
}

/** Goes round the clues in their order. `skipsFull` leaves out the full ones, for as long as there are others. */
export function goToNextSlot(
  progress: Progress,
  puzzle: Crossword,
  by: 1 | -1,
  skipsFull?: boolean,
): Progress {
  const { slots } = puzzle;
  const from = slotIndexAt(progress, puzzle) + slots.length;
  const order = slots.map((_, count) => (from + by * (count + 1)) % slots.length);
  const open = order.find((slot) => !skipsFull || slots[slot].cells.some((cell) => isOpen(progress, cell)));
  return goToSlot(progress, puzzle, open ?? order[0]);
}

/** An arrow across the word turns the cursor first, where it can. Otherwise it goes to the next cell, over any gap. */
export function goOneWay(progress: Progress, puzzle: Crossword, direction: Direction, by: 1 | -1): Progress {
  const from = puzzle.cells[progress.cursor];
  if (direction !== progress.direction && from[direction] !== undefined) return turn(progress, puzzle);
  const axis = direction === 'across' ? 'row' : 'column';
  const line = [...puzzle.cells.keys()].filter((cell) => puzzle.cells[cell][axis] === from[axis]);
  return goTo(progress, puzzle, line[line.indexOf(progress.cursor) + by] ?? progress.cursor, direction);
}

export const goToEnd = (progress: Progress, puzzle: Crossword, by: 1 | -1): Progress =>
  goTo(progress, puzzle, slotAt(progress, puzzle).cells.at(by > 0 ? -1 : 0) ?? progress.cursor);
