// Rows without a header, whose columns are told by what they hold.
import { english, toTiles } from '../language/alphabet.js';
import { findWordFault } from '../language/playable.js';
import { filled, MAX_COLUMNS, most, SAMPLE, trimEnd } from './columns.js';
import { findDateUse } from './date-use.js';
import { isDayAndMonth, readDate } from './dates.js';
import type { ListRules } from './rules.js';
import type { Draft, ListColumn, ListLayout, ReadOptions, Row } from './types.js';
import { readForms } from './word-forms.js';

type Table = readonly (readonly string[])[];

/** Longer phrases play too, but they look like titles and clues. */
const WORD_TILES = 16;

const toWord = (cell = ''): string => readForms(cell.trim().slice(0, 200)).word;

/** Whether a cell is a word or a short phrase of letters alone, whatever it has in brackets or after a slash. */
export function looksLikeWord(cell = ''): boolean {
  const word = toWord(cell).replace(/[¿¡!…]|\.{3}/g, '');
  return !findWordFault(word, english) && toTiles(word, english).length <= WORD_TILES;
}

const isDate = (cell: string): boolean => readDate(cell.trim()) !== undefined;

/** The cells, without the empty columns on either side, and how many there were on the left. */
function trimTable(rows: readonly Row[], separator?: string): [Table, number] {
  const indents = rows.map(({ cells }) => cells.findIndex((cell) => cell.trim()));
  const indent = rows.length && indents.reduce((least, other) => Math.min(least, other));
  // Tabs before bare words only indent them.
  const isIndented = !separator && rows.every((row) => filled(row).length === 1);
  return [rows.map((row) => (isIndented ? filled(row) : trimEnd(row.cells).slice(indent))), indent];
}

/** Where each row has its date, or -1. A date among clues is a clue, unless it leads or has a column to itself. */
function findDates(table: Table, { rules: { hasDates }, dates }: ReadOptions): number[] {
  const leadsWithDate = ([first, ...rest]: readonly string[]): boolean =>
    hasDates && rest.length > 0 && (/^\s*4\d{4}$/.test(first) || isDayAndMonth(first.trim()));
  // Days without a year may be a schedule to mend, unless they may be fractions.
  const isDay = (cell: string): boolean => /\p{L}|\d\d\D\d\d/u.test(cell) && isDayAndMonth(cell.trim());
  const hasDays = hasDates && most(table, (cells) => cells.slice(1, SAMPLE).some(isDay));
  const places = table.map((cells) =>
    leadsWithDate(cells)
      ? 0
      : cells.slice(0, SAMPLE).findIndex((cell) => isDate(cell) || (hasDays && isDay(cell))),
  );
  const isDated =
    dates === 'days' ||
    most(places, (place) => place >= 0) ||
    (hasDates && places.some((place, index) => place === 0 || (place > 0 && table[index].length > 2))) ||
    (hasDates && table.some((cells, index) => places[index] > 0 && /^\s*20\d\d-/.test(cells[places[index]])));
  const usual = places.find((place) => place >= 0);
  return table.map((cells, index) => {
    if (!isDated || usual === undefined || (!hasDates && cells.length < 2)) return -1;
    const isInPlace = usual ? /\d/.test(cells[usual] ?? '') : cells.length > 1 && !looksLikeWord(cells[0]);
    return places[index] < 0 && isInPlace ? usual : places[index];
  });
}

const isNumbered = (table: Table, { takesAnyText }: ListRules): boolean =>
  most(table, (cells, index) =>
    takesAnyText
      ? cells.length > 2 && parseInt(cells[0]) === index + 1 && !/^ /.test(cells[2])
      : cells.length > 1 && /^[#(]?\d+[.)]?$/.test(cells[0].trim()),
  );

function isClueFirst(table: Table): boolean {
  const countWords = (cell: string): number => cell.match(/\S*[\p{L}\p{N}]\S*/gu)?.length ?? 0;
  const isPhrase = (cell: string): boolean => !looksLikeWord(cell) || countWords(cell) > 2;
  const endsWithWord = (cells: readonly string[]): boolean => {
    const [first, last] = [cells[0], cells.at(-1)].map(toWord);
    // Both sides of "il fait beau - it's sunny" are phrases, and so are those of "¿dónde vas? - where to".
    const isAlike = !/^\p{Lu}/u.test(first) && countWords(last) > 1;
    const isSaying = first.startsWith('¿') && countWords(first) < 3;
    return (
      cells.length > 1 && countWords(first) > 1 && isPhrase(first) && !isPhrase(last) && !isAlike && !isSaying
    );
  };
  return table.length > 1 && most(table, endsWithWord);
}

export interface BareRows {
  readonly drafts: Draft[];
  /** Those of the widest row. */
  readonly columns: ListColumn[];
  /** How dates were read, if there are any. */
  readonly dates?: ListLayout['dates'];
}

export function readBareRows(rows: readonly Row[], options: ReadOptions, separator?: string): BareRows {
  const { rules } = options;
  const [whole, indent] = trimTable(rows, separator);
  const found = findDates(whole, options);
  const dated = whole.flatMap((cells, index) => (found[index] < 0 ? [] : { cells, place: found[index] }));
  const hasClues = most(dated, ({ cells }) => cells.filter((cell) => !/^\s*\d*$/.test(cell)).length > 2);
  const dates = dated.length
    ? findDateUse(
        dated.map(({ cells, place }) => cells[place]),
        hasClues,
        options,
      )
    : undefined;

  const toCells = (places: readonly number[], index: number): string[] =>
    places.map((at) => whole[index][at]);
  // Each row's columns, without its day. A date that is a clue comes after its word.
  const undated = whole.map((cells, index) => {
    const others = [...cells.keys()].filter((column) => column !== found[index]);
    if (dates === 'days' || found[index] < 0) return others;
    return found[index] || rules.isPairs ? [...cells.keys()] : [...others, 0];
  });
  const hasNumbers = isNumbered(undated.slice(0, SAMPLE).map(toCells), rules);
  const kept = undated.map((places, index) =>
    hasNumbers && /^[#(]?\d*[.)]?$/.test(whole[index][places[0]]?.trim() ?? '') ? places.slice(1) : places,
  );
  const isWordLast = !rules.isPairs && isClueFirst(kept.slice(0, SAMPLE).map(toCells));
  const layouts = kept.map((places, index) => {
    const [word, ...rest] = isWordLast ? [...places.slice(-1), ...places.slice(0, -1)] : places;
    const clues = rest.filter((column) => whole[index][column].trim()).slice(0, separator ? undefined : 1);
    return { word, clues, date: dates === 'days' ? found[index] : -1 };
  });

  const widest = whole.reduce((best, cells, index) => (cells.length > whole[best].length ? index : best), 0);
  const roleOf = (column: number): ListColumn => {
    const { word, clues, date } = layouts[widest];
    if (column < 0) return 'ignore';
    return column === word ? 'word' : column === date ? 'date' : clues.includes(column) ? 'clue' : 'ignore';
  };
  const width = Math.min(indent + (whole.at(widest)?.length ?? 0), MAX_COLUMNS);
  return {
    dates,
    columns: Array.from({ length: width }, (_, column) => roleOf(column - indent)),
    drafts: layouts.map(({ word, clues, date }, index) => ({
      line: rows[index].line,
      word: whole[index][word] ?? '',
      clue: toCells(clues, index).join(separator),
      date: whole[index][date],
    })),
  };
}
