// What each column holds, by its name in a header.
import { MAX_COLUMNS, trimEnd } from './columns.js';
import { findDateUse } from './date-use.js';
import { findDateColumn, findRole } from './header.js';
import { readFurtherName, readHeaderName } from './header-names.js';
import type { ListColumn, ListLayout, ReadOptions, Row } from './types.js';

const NUMBERING = /^\s*(#|n[or°º]?\.?|num(ber|[eé]ro)?|id|index|)\s*$/i;

export interface NamedColumns {
  readonly columns: ListColumn[];
  /** The names leave no doubt where the words and the clues are. */
  readonly areNamed: boolean;
  /** How dates were read, if the header left that open. */
  readonly dates?: ListLayout['dates'];
}

/** @param wantsClue A column with an unknown name may hold the clues. */
export function readNames(
  header: readonly string[],
  below: readonly Row[],
  options: ReadOptions,
  wantsClue: boolean,
): NamedColumns {
  const { lang, rules } = options;
  const cells = header.slice(0, MAX_COLUMNS);
  const names = cells.map(readHeaderName);
  const further = cells.map((cell, column) => (names[column] ? undefined : readFurtherName(cell)));
  const date = findDateColumn(names, below);
  let [word, clue] = [findRole(names, 'word'), findRole(names, 'clue')];
  const named = [word, clue];

  const find = (test: (column: number) => unknown): number =>
    cells.findIndex((_, column) => ![word, clue, date].includes(column) && test(column));
  const isLanguage = (column: number): unknown => names[column]?.lang;
  const isOther = (column: number): boolean =>
    !further[column] && !NUMBERING.test(cells[column].slice(0, 60));
  // Of two columns, "Direction" or "Note" is one side, whatever it would mean in a wider table.
  const isSide = (column: number): boolean =>
    trimEnd(cells).length === 2 && Boolean(further[column]) && !NUMBERING.test(cells[column]);
  if (word < 0 && lang && !rules.isPairs)
    word = find((column) => names[column]?.lang === lang.toLowerCase().split(/[-_]/)[0]);
  for (const test of [isLanguage, isOther, isSide]) if (word < 0) word = find(test);
  if (clue < 0) clue = find(isLanguage);
  if (clue < 0 && wantsClue) clue = find(isOther);
  if (clue < 0 && rules.isPairs && !further.includes('image') && !further.includes('audio'))
    clue = find((column) => isSide(column) || ['note', 'remark'].includes(further[column] ?? ''));

  const isDateNamed = names[date]?.role === 'date';
  const isOpen = date >= 0 && !(isDateNamed && (rules.hasDates || clue >= 0));
  const texts = isOpen ? below.map((row) => row.cells[date] ?? '').filter(Boolean) : [];
  const dates = isOpen ? findDateUse(texts, clue >= 0, options) : undefined;
  const areClues = (dates ?? options.dates) === 'clues';
  if (areClues && clue < 0) clue = date;

  const roleOf = (_: string, column: number): ListColumn => {
    if (column === word) return 'word';
    if (column === clue) return 'clue';
    if (column === date) return areClues ? 'ignore' : 'date';
    const role = further[column] ?? 'ignore';
    return role === 'also' || further.indexOf(role) === column ? role : 'ignore';
  };
  const width = Math.max(trimEnd(cells).length, date + 1);
  return {
    columns: cells.slice(0, width).map(roleOf),
    areNamed: word === named[0] && clue === named[1],
    dates,
  };
}
