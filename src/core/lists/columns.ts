import { tidy } from './text.js';
import type { Draft, Field, ListColumn, ReadList, Row } from './types.js';

/** How many rows show what a list is like. */
export const SAMPLE = 200;
export const MAX_COLUMNS = 100;

export const most = <Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): boolean =>
  items.slice(0, SAMPLE).filter(test).length * 2 > Math.min(items.length, SAMPLE);

export const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

export function trimEnd(cells: readonly string[]): readonly string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1);
}

/** The column that may hold commas of its own, or -1. */
export const findFreeText = (columns: readonly ListColumn[]): number =>
  columns.lastIndexOf(columns.includes('clue') ? 'clue' : 'note');

/** Rows whose columns are known. Cells too many come from a `separator` that was typed in the free text. */
export function readColumns(
  rows: readonly Row[],
  columns: readonly ListColumn[],
  separator?: string,
): Draft[] {
  const text = findFreeText(columns);
  return rows.map(({ line, cells }) => {
    const extra = separator && text >= 0 ? Math.max(trimEnd(cells).length - columns.length, 0) : 0;
    const fields: Partial<Record<Field, string>> = {};
    columns.forEach((holds, column) => {
      const start = column > text ? column + extra : column;
      const cell = cells.slice(start, start + 1 + (column === text ? extra : 0)).join(separator);
      if (holds === 'ignore' || !cell.trim()) return;
      const between = holds === 'also' ? '/' : holds === 'word' ? ' ' : (separator ?? ', ');
      fields[holds] = fields[holds] ? fields[holds] + between + cell : cell;
    });
    return { line, word: '', ...fields };
  });
}

/** Every column that has something in it, named by its first cell. Those beyond `columns` hold `rest`. */
export function describeColumns(
  rows: readonly Row[],
  columns: readonly ListColumn[],
  rest: ListColumn = 'ignore',
): NonNullable<ReadList['columns']> {
  const names = columns.map(() => '');
  for (const { cells } of rows)
    trimEnd(cells.slice(0, MAX_COLUMNS)).forEach(
      (cell, column) => (names[column] ||= tidy(cell.slice(0, 60))),
    );
  return names.map((name, column) => ({ holds: columns.at(column) ?? rest, name }));
}
