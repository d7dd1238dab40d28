// What can be done to a table. Each gives the new rows.
import type { Cells, Row } from '../library/list.js';

type Rows = readonly Row[];

/** A row that is not there yet is added at the end. */
export function setCells(rows: Rows, id: string, cells: Cells): Rows {
  const place = rows.findIndex((row) => row.id === id);
  return place < 0 ? [...rows, { id, ...cells }] : rows.with(place, { ...rows[place], ...cells });
}

export const removeRow = (rows: Rows, id: string): Rows => rows.filter((row) => row.id !== id);

/** A row with no clue keeps its word. */
export const swapColumns = (rows: Rows): Rows =>
  rows.map((row) => (row.clue ? { ...row, word: row.clue, clue: row.word } : row));

export function insertAfter(rows: Rows, id: string, added: Rows): Rows {
  const place = rows.findIndex((row) => row.id === id) + 1 || rows.length;
  return [...rows.slice(0, place), ...added, ...rows.slice(place)];
}
