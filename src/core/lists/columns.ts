import type { Header } from './header.js';
import type { Draft, Row } from './types.js';

export function trimEnd(cells: readonly string[]): readonly string[] {
  return cells.slice(0, cells.findLastIndex((cell) => cell.trim()) + 1);
}

/** Rows under a header. Cells too many come from a `separator` that was typed in the clue. */
export function readUnderHeader(rows: readonly Row[], header: Header, separator?: string): Draft[] {
  const names = trimEnd(rows[header.index].cells);
  const { word, clue, date } = header;
  return rows
    .slice(header.index + 1)
    .filter(
      ({ cells }) => cells[word] !== names[word] || !names.every((name, column) => cells[column] === name),
    )
    .map(({ line, cells: given }) => {
      const extra = separator && clue >= 0 ? Math.max(trimEnd(given).length - names.length, 0) : 0;
      const at = (column: number): string => given[column > clue ? column + extra : column] ?? '';
      const text = clue < 0 ? '' : given.slice(clue, clue + extra + 1).join(separator);
      return { line, word: at(word), clue: text, date: at(date) };
    });
}
