import { type Cell, type Crossword, type Direction, DIRECTIONS, type Slot } from './puzzle.js';

export type BareCell = Omit<Cell, 'number' | Direction>;

/** A run of cells, before anything is known of its word. */
export type Run = Pick<Slot, 'number' | 'direction' | 'cells'>;

/** Finds the runs of two cells or more in a grid, and numbers them as a newspaper does. */
export function findRuns(bare: readonly BareCell[]): { cells: Crossword['cells']; runs: Run[] } {
  const sorted = [...bare].sort((a, b) => a.row - b.row || a.column - b.column);
  const indices = new Map(sorted.map(({ row, column }, index) => [`${row} ${column}`, index]));
  const runFrom = ({ row, column }: BareCell, direction: Direction): number[] => {
    const at = (offset: number): number | undefined =>
      indices.get(direction === 'down' ? `${row + offset} ${column}` : `${row} ${column + offset}`);
    const run: number[] = [];
    if (at(-1) === undefined)
      for (let cell = at(0); cell !== undefined; cell = at(run.length)) run.push(cell);
    return run.length > 1 ? run : [];
  };
  const starts = sorted.filter((cell) => DIRECTIONS.some((direction) => runFrom(cell, direction).length));
  const runs = DIRECTIONS.flatMap((direction) =>
    starts
      .map((cell, index): Run => ({ number: index + 1, direction, cells: runFrom(cell, direction) }))
      .filter(({ cells }) => cells.length),
  );
  const cells: Cell[] = [...sorted];
  runs.forEach(({ number, direction, cells: run }, slot) =>
    run.forEach(
      (cell, place) => (cells[cell] = { ...cells[cell], [direction]: slot, ...(!place && { number }) }),
    ),
  );
  return { cells, runs };
}
