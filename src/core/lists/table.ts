import { looksLikeWord, readBareRows } from './bare-rows.js';
import { describeColumns, filled, findFreeText, readColumns, trimEnd } from './columns.js';
import { readDate } from './dates.js';
import { checkDrafts } from './entries.js';
import { addGuesses, guessColumns, guessDates, guessHeader, guessTitle } from './guesses.js';
import { findHeader, HEADER_DEPTH, namesColumns } from './header.js';
import { readHeaderName } from './header-names.js';
import { MAX_ENTRIES } from './limits.js';
import { stripMarker, unwrap } from './markers.js';
import { readNames } from './named-columns.js';
import { type ListProblemCode, problemAt, refuseList } from './problems.js';
import type { ListRules } from './rules.js';
import { tidy } from './text.js';
import type { Draft, ListColumn, ListGuess, ListProblem, ReadList, ReadOptions, Row } from './types.js';

/** Whether the first row of a list without a header is a title. */
function judgeTitle([first, ...rest]: readonly Row[], rules: ListRules): 'yes' | 'perhaps' | undefined {
  if (rest.length < 2) return undefined;
  const cells = filled(first).map(tidy);
  if (cells.length === 1 && cells[0].endsWith(':')) return 'yes';
  const sample = rest.slice(0, HEADER_DEPTH);
  const isPhrase = cells[0].includes(' ') && !readDate(cells[0]);
  const isApart = rest[0].line > first.line + 1 && rest[1].line === rest[0].line + 1;
  const width = Math.min(...sample.map((row) => filled(row).length));
  if (isPhrase && isApart && (cells.length === 1 || cells.length !== width)) return 'yes';
  if (!isPhrase || cells.length > 1 || width < 2) return undefined;
  return isApart || (!rules.takesAnyText && !looksLikeWord(cells[0])) ? 'yes' : 'perhaps';
}

/** Whether a lone column starts with a name such as "Answer", which could also be one of its words. */
function judgeLoneHeader([first, ...rest]: readonly Row[]): 'yes' | 'perhaps' | undefined {
  if (!rest.length) return undefined;
  const sample = [first, ...rest.slice(0, HEADER_DEPTH)].map(filled);
  if (sample.some((cells) => cells.length > 1)) return undefined;
  const [name, ...words] = sample.map(([cell]) => tidy(cell));
  const meaning = readHeaderName(name);
  if (meaning?.role !== 'word') return undefined;
  if (/^\p{Lu}\p{Ll}/u.test(name) && !words.some((word) => /^\p{Lu}\p{Ll}/u.test(word))) return 'yes';
  return words.some((word) => readHeaderName(word)?.role) ? undefined : 'perhaps';
}

/** What stands above the entries. */
interface Top {
  /** How many rows that is. */
  readonly size: number;
  readonly header?: Row;
  readonly guess?: ListGuess;
  readonly problems?: ListProblem[];
}

const doubt = (row: Row, code: ListProblemCode): ListProblem =>
  problemAt(row.line, code, tidy(filled(row)[0]));

function findTop(rows: readonly Row[], { header: hasHeader, rules }: ReadOptions): Top {
  if (hasHeader === false || !rows.length) return { size: 0 };
  const [first] = rows;
  let index = findHeader(rows);
  // A title is narrower than the header under it.
  if (hasHeader && index < 0)
    index = Math.max(
      rows.slice(0, HEADER_DEPTH).findIndex((row) => filled(row).length > 1),
      0,
    );
  if (index >= 0) {
    const header = rows[index];
    const above = header.line === first.line + index ? rows.slice(0, index) : [];
    const isSure = namesColumns(header.cells) && header.cells.some((cell) => readHeaderName(cell)?.isSure);
    return {
      size: index + 1,
      header,
      guess: isSure ? undefined : guessHeader(header.line, true),
      problems: above
        .filter((row) => filled(row).length > 1 && /^\p{L}+$/u.test(filled(row)[0]))
        .map((row) => doubt(row, 'listAboveHeader')),
    };
  }
  const lone = judgeLoneHeader(rows);
  const verdict = lone ?? judgeTitle(rows, rules);
  if (!verdict)
    return { size: 0, guess: filled(first).length > 1 ? guessHeader(first.line, false) : undefined };
  return {
    size: 1,
    guess: lone ? guessHeader(first.line, true) : guessTitle(first.line),
    problems: verdict === 'perhaps' ? [doubt(first, lone ? 'listMaybeHeader' : 'listMaybeTitle')] : [],
  };
}

interface Body {
  readonly drafts: readonly Draft[];
  readonly columns: readonly ListColumn[];
  readonly areNamed?: boolean;
  readonly dates?: ReadOptions['dates'];
}

function readBody(
  rows: readonly Row[],
  header: Row | undefined,
  options: ReadOptions,
  separator?: string,
): Body {
  const names = trimEnd(header?.cells ?? []);
  const isRepeated = ({ cells }: Row): boolean => names.every((name, column) => cells[column] === name);
  const body = header ? rows.filter((row) => !isRepeated(row)) : rows;
  const wantsClue = options.rules.isPairs || options.header === true;
  const known = options.columns
    ? { columns: options.columns }
    : header && readNames(header.cells, body, options, wantsClue);
  return known
    ? { ...known, drafts: readColumns(body, known.columns, separator) }
    : readBareRows(body, options, separator);
}

/** Turns rows of cells into a list. `separator` is given if it may also have been typed inside a clue. */
export function readTable(given: readonly Row[], options: ReadOptions, separator?: string): ReadList {
  const { rules } = options;
  const kept = given.filter(({ cells }) => cells.some((cell) => cell.trim()));
  if (kept.length > MAX_ENTRIES + HEADER_DEPTH) return refuseList('listTooMany');
  const rows = kept
    .map(({ line, cells }) => ({
      line,
      cells: cells.map((cell, column) => (column ? cell : stripMarker(cell, rules))),
    }))
    .filter(({ cells }) => cells.some((cell) => cell.trim()));
  const { size, header, guess, problems } = findTop(rows, options);
  const body = readBody(rows.slice(size), header, options, separator);
  const drafts = rules.takesAnyText
    ? body.drafts
    : body.drafts.map((draft) => ({ ...draft, word: unwrap(draft.word) }));
  const list =
    body.columns.length && !body.columns.includes('word') && (header || options.columns)
      ? { entries: [], problems: [problemAt(header?.line ?? 1, 'listNoWordColumn')] }
      : checkDrafts(drafts, options, problems);
  const rest = separator ? body.columns[findFreeText(body.columns)] : undefined;
  const columns = describeColumns(rows.slice(header ? size - 1 : size), body.columns, rest);
  return addGuesses({ ...list, columns }, options, [
    guess,
    ...guessColumns(columns, body.areNamed ?? false),
    body.dates && guessDates(body.dates),
  ]);
}
