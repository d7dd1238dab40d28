import { type Board, createBoard, findPickFault, isFinished, playMove } from './board.js';
import { type Layout, MAX_SIZE, MIN_SIZE } from './deal.js';

export const FREE_CELL = '*';

export function checkSize(size: number): void {
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    throw new RangeError(`The size must be a whole number from ${MIN_SIZE} to ${MAX_SIZE}, not ${size}.`);
  }
}

function toLayout(size: number, letters: readonly string[]): Layout {
  checkSize(size);
  const given: unknown = letters;
  if (!Array.isArray(given)) throw new TypeError('The letters are missing: give an array, row by row.');
  if (letters.length !== size * size) {
    throw new RangeError(`A grid of size ${size} needs ${size * size} letters, not ${letters.length}.`);
  }
  const counts = new Map<string, number>();
  for (const letter of letters) {
    if (typeof letter !== 'string' || !/^[\p{Lu}*]$/u.test(letter)) {
      throw new RangeError(`Each cell must be one capital letter, not ${JSON.stringify(letter)}.`);
    }
    const count = (counts.get(letter) ?? 0) + 1;
    if (count > 2 && letter !== FREE_CELL)
      throw new RangeError(`The letter ${letter} appears more than twice.`);
    counts.set(letter, count);
  }
  const spare = letters.filter((letter) => letter === FREE_CELL || counts.get(letter) === 1);
  if (spare.length > size % 2) {
    const allowed = size % 2 ? 'one spare cell' : 'no spare cell';
    throw new RangeError(
      `A grid of size ${size} has ${allowed}, but these have no partner: ${spare.join(' ')}.`,
    );
  }
  return {
    columns: size,
    cards: letters.map((letter) => (letter === FREE_CELL ? null : letter)),
    pairs: [...counts].filter(([, count]) => count === 2).map(([letter]) => [letter, letter]),
  };
}

/** A square of letters and the pairs found in it. Cells count from 1. */
export class GameConfiguration {
  #board: Board;

  /** @param letters Capitals, row by row, each twice. An odd grid has one spare cell: `*` or an unpaired capital. */
  constructor(size: number, letters: readonly string[]) {
    this.#board = createBoard(toLayout(size, letters));
  }

  /** False out of range, once matched, and for `*`. */
  isValidFieldNumber(field: number): boolean {
    return !findPickFault(this.#board, field);
  }

  /**
   * Matches two different, unmatched cells if they hold the same letter, and says whether it did.
   * @throws RangeError if either is out of range.
   */
  trySetMatch(first: number, second: number): boolean {
    const before = this.#board;
    for (const field of [first, second]) {
      if (findPickFault(before, field) === 'range') {
        throw new RangeError(`Cells count from 1 to ${before.cards.length}; there is no cell ${field}.`);
      }
    }
    this.#board = playMove(before, [first, second]);
    return this.#board.matched.length > before.matched.length;
  }

  /** Whether every pair is found. The spare cell does not count. */
  isGameFinished(): boolean {
    return isFinished(this.#board);
  }

  /** A copy of the letters, row by row. */
  getGameMatrix(): string[] {
    return this.#board.cards.map((face) => (face as string | null) ?? FREE_CELL);
  }

  /** For each cell, row by row, whether it is matched. */
  getCurrentMatches(): boolean[] {
    return this.#board.cards.map((_, index) => this.#board.matched.includes(index + 1));
  }

  getGridSize(): number {
    return this.#board.columns;
  }
}
