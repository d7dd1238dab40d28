import { readDate } from './dates.js';
import { filled, namesColumns } from './header.js';
import { readHeaderName } from './header-names.js';
import type { Row } from './types.js';
import { splitTyped, TYPED } from './typed.js';

const countWords = (cell: string): number => cell.trim().split(/\s+/, 9).length;

const apart = (line: number, words: readonly string[]): Row[] =>
  words.map((word) => ({ line, cells: [word] }));

/** The entries of a list that is all on one line, as an attribute often is; none if the line is one entry. */
function spreadLine(row: Row, isCards: boolean): Row[] | undefined {
  const { line } = row;
  const cells = filled(row);
  // A spreadsheet with nothing under its header saves no spaces after the commas.
  const isHeader =
    namesColumns(cells) && cells.every((cell) => cell[0] !== ' ' && readHeaderName(cell)?.isSure);
  if (cells.length === 1 || isHeader) return undefined;
  if (cells.every((cell) => TYPED.test(cell)))
    return cells.map((cell) => ({ line, cells: splitTyped(cell, isCards) }));
  if (isCards && cells.length === 2) return undefined;
  if (cells.slice(0, 9).some((cell) => readDate(cell))) return undefined;
  const hasClue = !isCards && cells.length < 4 && countWords(cells[0]) < 3 && countWords(cells[1]) > 2;
  return hasClue
    ? undefined
    : apart(
        line,
        cells.map((cell) => (isCards ? cell : cell.replace(/(?<=\p{L})\.\s*$/u, ''))),
      );
}

/** A row for each entry, if delimited rows are only words side by side, and no table. */
export function spreadWords(rows: readonly Row[], isCards: boolean, delimiter: string): Row[] | undefined {
  if (rows.length === 1) return spreadLine(rows[0], isCards);
  if (!rows.length || delimiter === '\t' || delimiter === '|') return undefined;
  const first = filled(rows[0]);
  const isProse = (cell: string, column: number): boolean =>
    !/\d/.test(cell) && countWords(cell) < 3 && (!column || cell[0] === ' ');
  const isWrapped =
    first.length > 2 &&
    !namesColumns(first) &&
    rows.every(
      (row, index) => filled(row).every(isProse) && (index === rows.length - 1 || filled(row).length > 2),
    );
  return isWrapped ? rows.flatMap((row) => apart(row.line, filled(row))) : undefined;
}

/** A row for each word of a lone line that has three or more, with only spaces between. */
export function spreadSpaces(rows: readonly Row[]): Row[] | undefined {
  if (rows.length !== 1 || filled(rows[0]).length !== 1) return undefined;
  const words = rows[0].cells[0].trim().split(/\s+/);
  return words.length > 2 ? apart(rows[0].line, words) : undefined;
}
