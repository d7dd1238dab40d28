// Rows without a header, whose columns are told by what they hold.
import { english } from '../language/alphabet.js';
import { findWordFault } from '../language/playable.js';
import { trimEnd } from './columns.js';
import { isDayAndMonth, readDate } from './dates.js';
import { filled } from './header.js';
import type { ListRules } from './rules.js';
import type { Draft, Row } from './types.js';

type Table = readonly (readonly string[])[];

const SAMPLE = 200;

export const isPlayable = (cell = ''): boolean => !findWordFault(cell.trim(), english);

const isDate = (cell: string): boolean => readDate(cell.trim()) !== undefined;

const most = <Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): boolean =>
  items.slice(0, SAMPLE).filter(test).length * 2 > Math.min(items.length, SAMPLE);

/** The cells, without the empty columns on either side. */
function trimTable(rows: readonly Row[], separator?: string): Table {
  // Tabs before bare words only indent them.
  if (!separator && rows.every((row) => filled(row).length === 1)) return rows.map(filled);
  const indents = rows.map(({ cells }) => cells.findIndex((cell) => cell.trim()));
  const indent = indents.reduce((least, other) => Math.min(least, other), Infinity);
  return rows.map(({ cells }) => trimEnd(cells).slice(indent));
}

/** Where each row has its date, or -1. A date among clues is a clue, unless it leads or has a column to itself. */
function findDates(table: Table, { hasDates }: ListRules): number[] {
  const leadsWithDate = ([first, ...rest]: readonly string[]): boolean =>
    hasDates && rest.length > 0 && (/^\s*4\d{4}$/.test(first) || isDayAndMonth(first.trim()));
  // A column of days without a year is a schedule to mend, unless they may be fractions.
  const isDay = (cell: string): boolean => /\p{L}|\d\d\D\d\d/u.test(cell) && isDayAndMonth(cell.trim());
  const hasDays = hasDates && most(table, (cells) => cells.slice(1, SAMPLE).some(isDay));
  const places = table.map((cells) =>
    leadsWithDate(cells)
      ? 0
      : cells.slice(0, SAMPLE).findIndex((cell) => isDate(cell) || (hasDays && isDay(cell))),
  );
  const isDated =
    most(places, (place) => place >= 0) ||
    (hasDates && places.some((place, index) => place === 0 || (place > 0 && table[index].length > 2))) ||
    (hasDates && table.some((cells, index) => places[index] > 0 && /^\s*20\d\d-/.test(cells[places[index]])));
  const usual = places.find((place) => place >= 0);
  return table.map((cells, index) => {
    if (!isDated || (!hasDates && cells.length < 2)) return -1;
    const isInPlace =
      usual === 0 ? cells.length > 1 && !isPlayable(cells[0]) : /\d/.test(cells[usual ?? 0] ?? '');
    return places[index] < 0 && isInPlace ? (usual as number) : places[index];
  });
}

function dropNumbering(table: Table, { takesAnyText }: ListRules): Table {
  const isNumbered = most(table, (cells, index) =>
    takesAnyText
      ? cells.length > 2 && parseInt(cells[0]) === index + 1 && !/^ /.test(cells[2])
      : cells.length > 1 && /^[#(]?\d+[.)]?$/.test(cells[0].trim()),
  );
  if (!isNumbered) return table;
  return table.map((cells) => (/^[#(]?\d*[.)]?$/.test(cells[0]?.trim() ?? '') ? cells.slice(1) : cells));
}

function isClueFirst(table: Table): boolean {
  const isPhrase = (cell = ''): boolean => !isPlayable(cell) || cell.trim().split(' ').length > 2;
  const endsWithWord = (cells: readonly string[]): boolean =>
    cells.length > 1 && /\S\s/.test(cells[0].trim()) && isPhrase(cells[0]) && !isPhrase(cells.at(-1));
  return table.length > 1 && most(table, endsWithWord);
}

export function readBareRows(rows: readonly Row[], rules: ListRules, separator?: string): Draft[] {
  const whole = trimTable(rows, separator);
  const dates = findDates(whole, rules);
  const undated = whole.map((cells, index) => cells.filter((_, column) => column !== dates[index]));
  const table = dropNumbering(undated, rules);
  const isWordLast = !rules.isPairs && isClueFirst(table);
  return table.map((cells, index) => {
    const [word = '', ...rest] = isWordLast ? [...cells.slice(-1), ...cells.slice(0, -1)] : cells;
    const clue = rest.filter((cell) => cell.trim());
    return {
      line: rows[index].line,
      word,
      clue: separator ? clue.join(separator) : clue[0],
      date: whole[index][dates[index]],
    };
  });
}
