// What can be done to a table. Each gives the new rows.
import { addDays } from '../../core/calendar.js';
import { type Cells, newId, type Row } from '../library/list.js';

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

/** Puts a value in each row from this one on, and adds rows for those that are left. */
export function fillDown(rows: Rows, id: string, column: keyof Cells, values: readonly string[]): Rows {
  const found = rows.findIndex((row) => row.id === id);
  const first = found < 0 ? rows.length : found;
  const filled = values.map((value, at) => ({
    ...(rows.at(first + at) ?? { id: newId() }),
    [column]: value.trim(),
  }));
  return [...rows.slice(0, first), ...filled, ...rows.slice(first + values.length)];
}

/** Writes down the day on which each row of a daily list plays. `played` has those rows' numbers. */
export function withDates(rows: Rows, played: readonly { line: number }[], start: string): Rows {
  const dates = new Map(played.map(({ line }, day) => [line - 1, addDays(start, day)]));
  return dates.size
    ? rows.map((row, place) => ({ ...row, date: dates.get(place) }))
    : [...rows, { id: newId(), date: start }];
}
