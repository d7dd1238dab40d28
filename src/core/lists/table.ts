import { isPlayable, readBareRows } from './bare-rows.js';
import { readUnderHeader } from './columns.js';
import { readDate } from './dates.js';
import { checkDrafts } from './entries.js';
import { filled, findHeader, HEADER_DEPTH } from './header.js';
import { readHeaderName } from './header-names.js';
import { MAX_ENTRIES } from './limits.js';
import { stripMarker, unwrap } from './markers.js';
import { type ListProblemCode, problemAt, refuseList } from './problems.js';
import type { ListRules } from './rules.js';
import { tidy } from './text.js';
import type { ListProblem, ReadList, ReadOptions, Row } from './types.js';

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
  return isApart || (!rules.takesAnyText && !isPlayable(cells[0])) ? 'yes' : 'perhaps';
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
  const problems: ListProblem[] = [];
  const doubt = (row: Row, code: ListProblemCode): void =>
    void problems.push(problemAt(row.line, code, tidy(filled(row)[0])));

  const header = findHeader(rows, options);
  const lone = header ? undefined : judgeLoneHeader(rows);
  const title = header || lone ? undefined : judgeTitle(rows, rules);
  if (lone === 'perhaps') doubt(rows[0], 'listMaybeHeader');
  if (title === 'perhaps') doubt(rows[0], 'listMaybeTitle');
  if (header && rows[header.index].line === rows[0].line + header.index)
    for (const row of rows.slice(0, header.index))
      if (filled(row).length > 1 && /^\p{L}+$/u.test(filled(row)[0])) doubt(row, 'listAboveHeader');

  const drafts = header
    ? readUnderHeader(rows, header, separator)
    : readBareRows(rows.slice(title || lone ? 1 : 0), rules, separator);
  const unwrapped = rules.takesAnyText
    ? drafts
    : drafts.map((draft) => ({ ...draft, word: unwrap(draft.word) }));
  return checkDrafts(unwrapped, options, problems);
}
