import { isDayAndMonth, readDate } from './dates.js';
import { readHeaderName, type Role } from './header-names.js';
import type { ReadOptions, Row } from './types.js';

export interface Header {
  /** Its place among the rows. */
  readonly index: number;
  readonly word: number;
  /** -1 where there is no such column. */
  readonly clue: number;
  readonly date: number;
}

/** How many rows may be a title. */
export const HEADER_DEPTH = 10;
const MAX_COLUMNS = 100;
const NUMBERING = /^\s*(#|n[or°º]?\.?|num(ber|[eé]ro)?|id|index|)\s*$/i;

export const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell.trim());

/** Whether cells name two different columns, such as word and clue, or English and French. */
export function namesColumns(cells: readonly string[]): boolean {
  const names = cells.slice(0, MAX_COLUMNS).map(readHeaderName);
  return new Set(names.map((name) => name?.role ?? name?.lang).filter(Boolean)).size > 1;
}

function readHeader(rows: readonly Row[], index: number, { lang, rules }: ReadOptions): Header | undefined {
  const cells = rows[index].cells.slice(0, MAX_COLUMNS);
  const names = cells.map(readHeaderName);
  const known = names.filter((name) => name !== undefined);
  const below = rows.slice(index + 1, index + 1 + HEADER_DEPTH);
  const above = rows.slice(0, index);
  const find = (role: Role): number => {
    const sure = names.findIndex((name) => name?.role === role && name.isSure);
    return sure < 0 ? names.findIndex((name) => name?.role === role) : sure;
  };
  const holdsDates = (column: number): boolean =>
    below.some((row) => (names[column]?.role === 'date' ? isDayAndMonth : readDate)(row.cells[column] ?? ''));
  let [word, clue, date] = [find('word'), find('clue'), find('date')];
  // "Day" may head weekdays or numbers, and dates may stand under any name.
  if (!names[date]?.isSure)
    date = cells.findIndex((_, column) => column !== word && column !== clue && holdsDates(column));

  const isSure = known.some((name) => name.isSure);
  const isAtTop = above.every((row) => filled(row).length < 2);
  if (namesColumns(cells)) {
    if (!isSure && !isAtTop) return undefined;
  } else if (filled(rows[index]).length === 1) {
    const isAmongWords = below.some((row) => row.cells.some((cell) => readHeaderName(cell)?.role));
    const isUnderTitle = above.every((row) => /\S\s/.test(filled(row).join(' ').trim()));
    const headsOneColumn = below.every((row) => filled(row).length < 2);
    if (!names[word]?.isSure || isAmongWords || !isUnderTitle || !headsOneColumn) return undefined;
  } else {
    // One known name beside short ones, as in "Animal, Clue"; but not "word, mot" or "word, a unit of speech".
    const isNamed = names[date]?.role ? holdsDates(date) : isSure && known[0].role !== 'date';
    const isTerse = cells.every((cell) => !/\S\s+\S+\s+\S/.test(cell.slice(0, 60)) && !readDate(cell));
    if (!isAtTop || known.length !== 1 || !isNamed || !isTerse) return undefined;
  }

  const isFree = (column: number): boolean => ![word, clue, date].includes(column);
  const findLanguage = (): number => names.findIndex((name, column) => name?.lang && isFree(column));
  const findOther = (): number =>
    cells.findIndex((cell, column) => isFree(column) && !NUMBERING.test(cell.slice(0, 60)));
  if (word < 0 && lang && !rules.isPairs)
    word = names.findIndex((name) => name?.lang === lang.toLowerCase().split(/[-_]/)[0]);
  if (word < 0) word = findLanguage();
  if (word < 0) word = findOther();
  if (clue < 0) clue = findLanguage();
  if (clue < 0 && rules.isPairs) clue = findOther();
  return word < 0 ? undefined : { index, word, clue, date };
}

/** The header among the first rows, none of them blank. */
export function findHeader(rows: readonly Row[], options: ReadOptions): Header | undefined {
  const headers = rows.slice(0, HEADER_DEPTH).flatMap((_, index) => readHeader(rows, index, options) ?? []);
  return headers[0];
}
