import { english } from '../language/alphabet.js';
import { findWordFault } from '../language/playable.js';
import { isDayAndMonth, readDate } from './dates.js';
import { filled, type Header } from './header.js';
import type { Draft, Row } from './types.js';

const SAMPLE = 200;

export const isPlayable = (cell = ''): boolean => !findWordFault(cell.trim(), english);

const isDate = (cell: string): boolean => readDate(cell.trim()) !== undefined;

function trimEnd(cells: readonly string[]): readonly string[] {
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

/** Rows without a header, whose columns are told by what they hold. */
export function readBareRows(rows: readonly Row[], isCards: boolean, separator?: string): Draft[] {
  const most = <Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): boolean =>
    items.slice(0, SAMPLE).filter(test).length * 2 > Math.min(items.length, SAMPLE);
  const indent = rows.reduce(
    (least, { cells }) =>
      Math.min(
        least,
        cells.findIndex((cell) => cell.trim()),
      ),
    Infinity,
  );
  let table = rows.map(({ cells }) => trimEnd(cells).slice(indent));
  // Tabs before bare words only indent them.
  if (!separator && rows.every((row) => filled(row).length === 1)) table = rows.map(filled);

  // A date among clues is a clue; one that leads its row, or has a column to itself, is a date.
  const leadsWithDate = ([first, ...rest]: readonly string[]): boolean =>
    !isCards && rest.length > 0 && (/^\s*4\d{4}$/.test(first) || isDayAndMonth(first.trim()));
  // A column of days without a year is a schedule to mend, unless they may be fractions.
  const isDay = (cell: string): boolean => /\p{L}|\d\d\D\d\d/u.test(cell) && isDayAndMonth(cell.trim());
  const hasDays = !isCards && most(table, (cells) => cells.slice(1, SAMPLE).some(isDay));
  const places = table.map((cells) =>
    leadsWithDate(cells)
      ? 0
      : cells.slice(0, SAMPLE).findIndex((cell) => isDate(cell) || (hasDays && isDay(cell))),
  );
  const isDated =
    most(places, (place) => place >= 0) ||
    (!isCards && places.some((place, index) => place === 0 || (place > 0 && table[index].length > 2))) ||
    (!isCards && table.some((cells, index) => places[index] > 0 && /^\s*20\d\d-/.test(cells[places[index]])));
  const usual = places.find((place) => place >= 0);
  const dates = table.map((cells, index) => {
    if (!isDated || (isCards && cells.length < 2)) return undefined;
    const isInPlace =
      usual === 0 ? cells.length > 1 && !isPlayable(cells[0]) : /\d/.test(cells[usual ?? 0] ?? '');
    const place = places[index] < 0 && isInPlace ? (usual as number) : places[index];
    table[index] = cells.filter((_, column) => column !== place);
    return cells[place];
  });

  const isNumbered = isCards
    ? most(
        table,
        (cells, index) => cells.length > 2 && parseInt(cells[0]) === index + 1 && !/^ /.test(cells[2]),
      )
    : most(table, (cells) => cells.length > 1 && /^[#(]?\d+[.)]?$/.test(cells[0].trim()));
  if (isNumbered)
    table = table.map((cells) => (/^[#(]?\d*[.)]?$/.test(cells[0]?.trim() ?? '') ? cells.slice(1) : cells));

  const isPhrase = (cell = ''): boolean => !isPlayable(cell) || cell.trim().split(' ').length > 2;
  const isClueFirst =
    !isCards &&
    table.length > 1 &&
    most(
      table,
      (cells) =>
        cells.length > 1 && /\S\s/.test(cells[0].trim()) && isPhrase(cells[0]) && !isPhrase(cells.at(-1)),
    );
  return table.map((cells, index) => {
    const [word = '', ...rest] = isClueFirst ? [...cells.slice(-1), ...cells.slice(0, -1)] : cells;
    const clue = rest.filter((cell) => cell.trim());
    return {
      line: rows[index].line,
      word,
      clue: separator ? clue.join(separator) : clue[0],
      date: dates[index],
    };
  });
}
