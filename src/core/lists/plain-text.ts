import { splitDelimited } from './delimited.js';
import { checkDrafts } from './entries.js';
import { filled, HEADER_DEPTH } from './header.js';
import { MAX_ENTRIES } from './limits.js';
import { settleLastItem, spreadSpaces, spreadWords } from './loose-words.js';
import { shieldDays, stripMarker, unwrap } from './markers.js';
import { refuseList } from './problems.js';
import type { ListRules } from './rules.js';
import { findDelimiter } from './separator.js';
import { readTable } from './table.js';
import { splitTyped } from './typed.js';
import type { ReadList, ReadOptions, Row } from './types.js';

/** Commas and semicolons that divide nothing: in the head of a data URL, and in "Friday, March 26, 2027". */
const INNER =
  /\b(?:mon|tue|wed|thu|fri|sat|sun), \d\d? [a-z]{3} \d{4}|data:image\/[\w.+-]{1,30}(?:;[\w=-]{1,30}){0,4},|(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day, )?\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? \d\d?(?:st|nd|rd|th)?, \d{4}/gi;
const hide = (text: string): string =>
  text.replace(INNER, (inner) => inner.replaceAll(',', '\ufdd0').replaceAll(';', '\ufdd1'));
const show = (text: string): string => text.replaceAll('\ufdd0', ',').replaceAll('\ufdd1', ';');

/** Headings and comments, rules under a title or a Markdown header, and Excel's `sep=` line. */
const isDecoration = (line: string): boolean =>
  /^(#{1,6} +[^\s,;|]|```|"?sep=.?"?[,;\t]*$)/i.test(line) ||
  (/^[-=_|: ]+$/.test(line) && /[-=_]{3}|\|.?-/.test(line));

function splitRows(lines: readonly string[], delimiter: string | undefined, rules: ListRules): Row[] {
  if (!delimiter) {
    const unquote = (line: string): string =>
      /^".*"$/.test(line) ? unwrap(line.replaceAll('""', '\ufdd2')).replaceAll('\ufdd2', '"') : line;
    // On a lone line, wide spaces part words, not columns.
    if (lines.filter(Boolean).length === 1) lines = lines.map((line) => line.replace(/ +/g, ' '));
    return lines.flatMap((line, index) =>
      line ? { line: index + 1, cells: splitTyped(unquote(line.trim()), rules) } : [],
    );
  }
  const text = lines
    .map((line) => (delimiter === '|' ? line.trim().replace(/^\||\|$/g, '') : line))
    .join('\n');
  return splitDelimited(text, delimiter).filter((row) => filled(row).length);
}

/** Reads a list that was saved by a spreadsheet or typed, with `\n` line ends. */
export function readPlainText(text: string, options: ReadOptions): ReadList {
  const { rules } = options;
  const plain = hide(text)
    .split('\n')
    .map((line) => (line.trim() && !isDecoration(line.trim()) ? line : ''));
  const lines = rules.hasDates ? shieldDays(plain) : plain;
  const written = lines.filter(Boolean);
  // Cheap and generous: a quoted cell may take several lines.
  if (
    written.length > MAX_ENTRIES + HEADER_DEPTH &&
    !text.includes('"') &&
    written.filter((line) => /[^\s,;]/.test(line)).length > MAX_ENTRIES + HEADER_DEPTH
  )
    return refuseList('listTooMany');

  // "chien,dog; chat,cat" is a table on one line.
  const groups = written.length === 1 ? written[0].split(';').filter((group) => group.trim()) : [];
  const isFolded = groups.length > 1 && groups.every((group) => group.split(',', 3).length === 2);
  const delimiter = isFolded
    ? ','
    : (/^\s*"?sep=([,;\t|])/i.exec(text)?.[1] ?? findDelimiter(written, rules));
  const only = lines.findIndex(Boolean) + 1;
  const split = isFolded
    ? splitRows(groups, ',', rules).map(({ cells }) => ({ line: only, cells }))
    : splitRows(lines, delimiter, rules);
  const rows = split.map(({ line, cells }) => ({ line, cells: cells.map(show) }));

  const isQuoted = written.length === 1 && written[0].trim().startsWith('"');
  const loose = delimiter ? spreadWords(rows, rules, delimiter) : isQuoted ? undefined : spreadSpaces(rows);
  if (loose) {
    if (loose.length > MAX_ENTRIES) return refuseList('listTooMany');
    const bare = (word: string): string => (rules.takesAnyText ? word : unwrap(stripMarker(word, rules)));
    const drafts = loose.map(({ line, cells }) => ({ line, word: bare(cells[0]), clue: cells[1] }));
    const [kept, problems] = isQuoted ? [drafts] : settleLastItem(drafts);
    return checkDrafts(kept, options, problems);
  }
  // A typed list may change its style from line to line.
  const retype = (row: Row): Row =>
    delimiter && row.cells.length === 1 && row !== rows[0]
      ? { ...row, cells: splitTyped(row.cells[0], rules) }
      : row;
  const isPunctuation = delimiter && delimiter !== '\t' && delimiter !== '|';
  return readTable(rows.map(retype), options, isPunctuation ? delimiter : undefined);
}
