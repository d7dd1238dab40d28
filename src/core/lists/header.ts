import { filled, MAX_COLUMNS } from './columns.js';
import { isDayAndMonth, readDate } from './dates.js';
import { type HeaderName, readFurtherName, readHeaderName, type Role } from './header-names.js';
import type { Row } from './types.js';

/** How many rows may be a title. */
export const HEADER_DEPTH = 10;

type Names = readonly (HeaderName | undefined)[];

/** Whether cells name two different columns, such as word and clue, or English and French. */
export function namesColumns(cells: readonly string[]): boolean {
  const names = cells.slice(0, MAX_COLUMNS).map(readHeaderName);
  return new Set(names.map((name) => name?.role ?? name?.lang).filter(Boolean)).size > 1;
}

/** The column that is named for a role, or -1. */
export function findRole(names: Names, role: Role): number {
  const sure = names.findIndex((name) => name?.role === role && name.isSure);
  return sure < 0 ? names.findIndex((name) => name?.role === role) : sure;
}

const holdsDates = (names: Names, column: number, below: readonly Row[]): boolean =>
  below
    .slice(0, HEADER_DEPTH)
    .some((row) => (names[column]?.role === 'date' ? isDayAndMonth : readDate)(row.cells[column] ?? ''));

/** The column of dates, or -1. "Day" may head weekdays or numbers, and dates may stand under any name. */
export function findDateColumn(names: Names, below: readonly Row[]): number {
  const date = findRole(names, 'date');
  const taken = [findRole(names, 'word'), findRole(names, 'clue')];
  return names[date]?.isSure
    ? date
    : names.findIndex((_, column) => !taken.includes(column) && holdsDates(names, column, below));
}

function isHeader(rows: readonly Row[], index: number): boolean {
  const cells = rows[index].cells.slice(0, MAX_COLUMNS);
  const names = cells.map(readHeaderName);
  const known = names.filter((name) => name !== undefined);
  const below = rows.slice(index + 1, index + 1 + HEADER_DEPTH);
  const above = rows.slice(0, index);
  const isSure = known.some((name) => name.isSure);
  const isAtTop = above.every((row) => filled(row).length < 2);
  if (namesColumns(cells)) return isSure || isAtTop;
  if (filled(rows[index]).length === 1) {
    const isAmongWords = below.some((row) => row.cells.some((cell) => readHeaderName(cell)?.role));
    const isUnderTitle = above.every((row) => /\S\s/.test(filled(row).join(' ').trim()));
    const headsOneColumn = below.every((row) => filled(row).length < 2);
    return Boolean(names[findRole(names, 'word')]?.isSure) && !isAmongWords && isUnderTitle && headsOneColumn;
  }
  if (!isAtTop || known.length !== 1) return false;
  // One known name beside short ones, as in "Animal, Clue"; but not "word, mot" or "word, a unit of speech".
  const date = findDateColumn(names, below);
  const hasMedia = cells.some((cell) => ['image', 'audio'].includes(readFurtherName(cell) ?? ''));
  const isNamed = names[date]?.role
    ? holdsDates(names, date, below)
    : (isSure || hasMedia) && known[0].role !== 'date';
  return isNamed && cells.every((cell) => !/\S\s+\S+\s+\S/.test(cell.slice(0, 60)) && !readDate(cell));
}

/** The place of the header among the first rows, none of them blank, or -1. */
export const findHeader = (rows: readonly Row[]): number =>
  rows.slice(0, HEADER_DEPTH).findIndex((_, index) => isHeader(rows, index));
