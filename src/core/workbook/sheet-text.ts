import { tsvFormatRow } from 'd3-dsv';
import { MAX_BYTES } from '../lists/limits.js';
import { readList } from '../lists/read-list.js';
import type { ReadOptions } from '../lists/types.js';
import { type Cells, tooLarge } from './cells.js';

function write(cells: Cells, isDay: (column: number) => boolean): string {
  const rows = [...cells].sort(([a], [b]) => a - b);
  const columns = [...new Set(rows.flatMap(([, row]) => [...row.keys()]))].sort((a, b) => a - b);
  if (rows.length * columns.length + (rows.at(-1)?.[0] ?? 0) > MAX_BYTES) throw tooLarge();
  const table = rows.map(([, row]) =>
    columns.map((column, index) => {
      const { text = '', date = text } = row.get(column) ?? {};
      return (isDay(index) ? date : text).replace(/\s+/g, ' ').trim();
    }),
  );
  // A tab after a lone cell keeps "to be, or not" whole. A column that is all "vole - shy" is a typed list.
  const isTyped = table.length > 1 && table.every(([cell]) => /\p{L} [-–] /u.test(cell));
  const end = columns.length === 1 && !isTyped ? '\t' : '';
  const gapBefore = (index: number): string =>
    '\n'.repeat(Math.max(rows[index][0] - (rows[index - 1]?.[0] ?? 1), 0));
  return table.map((row, index) => gapBefore(index) + tsvFormatRow(row) + end).join('');
}

/**
 * A sheet as a list with tabs, whose lines are its rows. The days of a schedule become `YYYY-MM-DD`, since a cell
 * may show no year, or not say which number is the month.
 * @throws RangeError if the list would be too large.
 */
export function sheetToText(cells: Cells, options: Partial<ReadOptions>): string {
  const hasDates = [...cells.values()].some((row) => [...row.values()].some(({ date }) => date));
  const columns = hasDates
    ? readList(
        write(cells, () => true),
        options,
      ).columns
    : undefined;
  return write(cells, (column) => columns?.at(column)?.holds === 'date');
}
