import { buildCrossword } from '../../../src/core/crossword/from-words.js';
import { crosswordGame } from '../../../src/core/crossword/game.js';
import { readCrosswordFile } from '../../../src/core/crossword/read-file.js';
import { chooseWords } from '../../../src/core/grids/words.js';
import { runInSlices } from '../../../src/core/slices.js';
import { ipuz } from './crossword-files.js';

export function build(words, options = {}) {
  const entries = words.map((word) => (typeof word === 'string' ? { word } : word));
  return runInSlices(buildCrossword(chooseWords(entries, { seed: '', ...options }), ''), {});
}

/** A crossword with exactly this grid. */
export const fromRows = (rows, lang = 'en') => readCrosswordFile(JSON.stringify(ipuz(rows)), lang);

/** Plays by the rules alone. */
export class Solver {
  hints = 0;
  events = [];

  constructor(puzzle, settings = {}) {
    this.puzzle = puzzle;
    this.settings = { check: 'ask', ...settings };
    this.progress = crosswordGame.begin(puzzle);
  }

  move(move) {
    const moved = crosswordGame.move(this.progress, move, this);
    this.progress = moved?.progress ?? this.progress;
    this.hints += moved?.hints ?? 0;
    this.events = moved?.events ?? [];
    return this;
  }

  /** One key at a time. `<` is Backspace. */
  type(keys) {
    for (const text of keys)
      this.move(
        { '<': { type: 'erase', goesBack: true }, ' ': { type: 'space' } }[text] ?? { type: 'type', text },
      );
    return this;
  }

  tap(row, column) {
    return this.move({
      type: 'cell',
      index: this.puzzle.cells.findIndex((cell) => cell.row === row && cell.column === column),
    });
  }

  pick(number, direction) {
    return this.move({
      type: 'slot',
      index: this.puzzle.slots.findIndex((slot) => slot.number === number && slot.direction === direction),
    });
  }

  get at() {
    const { row, column } = this.puzzle.cells[this.progress.cursor];
    return `${row},${column} ${this.progress.direction}`;
  }

  /** The rows, with a dash for an empty cell and a ! after a letter that is marked wrong. */
  get grid() {
    const { width, height, cells } = this.puzzle;
    const { letters, wrong } = this.progress;
    const rows = Array.from({ length: height }, () => Array(width).fill('.'));
    cells.forEach(
      ({ row, column }, cell) =>
        (rows[row][column] = (letters[cell] || '-') + (wrong.includes(cell) ? '!' : '')),
    );
    return rows.map((row) => row.join('')).join(' ');
  }

  get isSolved() {
    return crosswordGame.isSolved(this.progress, this.puzzle);
  }
}
