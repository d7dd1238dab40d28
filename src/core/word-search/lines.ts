// Cells, and the straight lines between them. Column 0 is where reading starts: on the right in Hebrew.

export type Cell = readonly [row: number, column: number];

/** The letters of a grid, in lower case. */
export type Rows = readonly (readonly string[])[];

/** From a word's first letter to its last. */
export interface Line {
  readonly from: Cell;
  readonly to: Cell;
}

export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

export const isOnGrid = ([row, column]: Cell, rows: Rows): boolean =>
  Number.isInteger(row) && Number.isInteger(column) && rows[row]?.[column] !== undefined;

/** The cells from one end to the other; none unless they share a row, a column or a diagonal. */
export function cellsOf({ from: [row, column], to }: Line): Cell[] {
  const [down, across] = [to[0] - row, to[1] - column];
  if (down && across && Math.abs(down) !== Math.abs(across)) return [];
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, step) => [
    row + step * Math.sign(down),
    column + step * Math.sign(across),
  ]);
}

export const lettersOn = (line: Line, rows: Rows): string[] =>
  cellsOf(line).map(([row, column]) => rows[row][column]);

/** The end of the straight line that comes nearest to a point, which may lie between cells or off the grid. */
export function snap([row, column]: Cell, point: Cell, rows: Rows): Cell {
  const [down, across] = [point[0] - row, point[1] - column];
  const longer = Math.max(Math.abs(down), Math.abs(across));
  // 0.414 is the slope halfway between straight and diagonal.
  const [rowStep, columnStep] = [down, across].map((part) =>
    Math.abs(part) > longer * 0.414 ? Math.sign(part) : 0,
  );
  const after = (steps: number): Cell => [row + steps * rowStep, column + steps * columnStep];
  let steps = Math.round((down * rowStep + across * columnStep) / (rowStep && columnStep ? 2 : 1));
  while (steps > 0 && !isOnGrid(after(steps), rows)) steps--;
  return after(steps);
}
