import { splitBracketClues } from './brackets.js';
import { filled, most } from './columns.js';
import { splitDelimited } from './delimited.js';
import { checkDrafts } from './entries.js';
import { addGuesses, guessBrackets, guessRowSeparator, guessSeparator } from './guesses.js';
import { HEADER_DEPTH, namesColumns } from './header.js';
import { MAX_ENTRIES } from './limits.js';
import { settleLastItem, spreadSpaces, spreadWords } from './loose-words.js';
import { shieldDays, shieldStarts, stripMarker, unwrap } from './markers.js';
import { refuseList } from './problems.js';
import type { ListRules } from './rules.js';
import { findDelimiter, findFolds } from './separator.js';
import { shield, shieldBars, unshield } from './shield.js';
import { readTable } from './table.js';
import { findTyped, splitTyped } from './typed.js';
import type { ListGuess, ReadList, ReadOptions, Row } from './types.js';

/** Headings and comments, rules under a title or a Markdown header, and Excel's `sep=` line. */
const isDecoration = (line: string): boolean =>
  /^(#{1,6} +[^\s,;|]|```|"?sep=.?"?[,;\t]*$)/i.test(line) ||
  (/^[-=_|: ]+$/.test(line) && /[-=_]{3}|\|.?-/.test(line));

/** The lines of a list, with an empty one for each that holds no entry. */
function toLines(text: string, { rules, separator, digraphs, lang }: ReadOptions): readonly string[] {
  const plain = shield(text);
  const barred = shieldBars(plain, lang);
  // Without digraphs a bar may still stand in a cell, if something else parts the columns.
  const keepsBars =
    digraphs || (barred !== plain && !separator && !barred.includes('|') && /[\t,;]/.test(barred));
  const lines = (keepsBars ? barred : plain)
    .split('\n')
    .map((line) => (line.trim() && !isDecoration(line.trim()) ? line : ''));
  const dated = rules.hasDates ? shieldDays(lines) : lines;
  return rules.takesAnyText ? dated : shieldStarts(dated, rules);
}

/** The pieces between row separators, and the line that each starts on. */
function refold(lines: readonly string[], between: string): { pieces: string[]; starts: number[] } {
  let next = 1;
  const countLines = (text: string): number => text.split('\n').length - 1;
  const parts = lines.join('\n').split(between);
  const starts = parts.map((part) => {
    const start = next + countLines(part.slice(0, part.length - part.trimStart().length));
    next += countLines(part + between);
    return start;
  });
  return { pieces: parts.map((part) => (part.trim() ? part.replaceAll('\n', ' ') : '')), starts };
}

function splitRows(lines: readonly string[], delimiter: string | undefined, rules: ListRules): Row[] {
  if (delimiter && delimiter !== 'none') {
    const text = lines
      .map((line) => (delimiter === '|' ? line.trim().replace(/^\||\|$/g, '') : line))
      .join('\n');
    return splitDelimited(text, delimiter).filter((row) => filled(row).length);
  }
  const unquote = (line: string): string =>
    /^".*"$/.test(line) ? unwrap(line.replaceAll('""', '\ufdd2')).replaceAll('\ufdd2', '"') : line;
  const split = (line: string): string[] => (delimiter ? [line] : splitTyped(line, rules));
  // On a lone line, wide spaces part words, not columns.
  if (lines.filter(Boolean).length === 1) lines = lines.map((line) => line.replace(/ +/g, ' '));
  return lines.flatMap((line, index) =>
    line ? { line: index + 1, cells: split(unquote(line.trim())) } : [],
  );
}

const reveal = ({ line, cells }: Row): Row => ({ line, cells: cells.map(unshield) });

/** Reads rows that are only words side by side, and no table. */
function readLoose(
  rows: readonly Row[],
  delimiter: string | undefined,
  isQuoted: boolean,
  options: ReadOptions,
): ReadList | undefined {
  const { rules } = options;
  const loose = delimiter
    ? spreadWords(rows, rules, delimiter)
    : isQuoted
      ? undefined
      : spreadSpaces(rows, rules);
  if (!loose) return undefined;
  if (loose.length > MAX_ENTRIES) return refuseList('listTooMany');
  const bare = (word: string): string => (rules.takesAnyText ? word : unwrap(stripMarker(word, rules)));
  const drafts = loose.map(reveal).map(({ line, cells }) => ({ line, word: bare(cells[0]), clue: cells[1] }));
  const [kept, problems] = isQuoted ? [drafts] : settleLastItem(drafts);
  return addGuesses(checkDrafts(kept, options, problems), options, [guessRowSeparator(delimiter ?? ' ')]);
}

/** What to say of a list that has no delimiter. Bare words leave nothing open. */
function guessTyped(lines: readonly string[], rows: readonly Row[], rules: ListRules): ListGuess | false {
  const split = rows.findIndex(({ cells }) => cells.length > 1);
  if (split < 0) return most(lines, (line) => /[^\p{L}\p{M}\s]/u.test(line)) && guessSeparator('none');
  const line = stripMarker(lines[split], rules);
  return guessSeparator(findTyped(line, rules)?.[0] ?? (line.includes('   ') ? '   ' : ' '));
}

/** Reads a list that was saved by a spreadsheet or typed, with `\n` line ends. */
export function readPlainText(text: string, options: ReadOptions): ReadList {
  const { rules, separator, rowSeparator } = options;
  const whole = toLines(text, options);
  const lone = whole.filter(Boolean);
  const folds = !rowSeparator && lone.length === 1 ? findFolds(lone[0], separator) : undefined;
  const between = rowSeparator ?? folds?.[0];
  const { pieces: lines, starts } = between ? refold(whole, between) : { pieces: whole, starts: undefined };
  const written = lines.filter(Boolean);
  // Cheap and generous: a quoted cell may take several lines.
  if (
    written.length > MAX_ENTRIES + HEADER_DEPTH &&
    !text.includes('"') &&
    written.filter((line) => /[^\s,;]/.test(line)).length > MAX_ENTRIES + HEADER_DEPTH
  )
    return refuseList('listTooMany');

  const stated = separator ?? /^\s*"?sep=([,;\t|])/i.exec(text)?.[1];
  const delimiter = stated ?? folds?.[1] ?? findDelimiter(written, rules);
  const split = splitRows(lines, delimiter, rules).map(({ line, cells }) => ({
    line: starts?.[line - 1] ?? line,
    cells,
  }));
  const isLaidOut = separator ?? between ?? options.columns ?? (options.header || undefined);
  const isQuoted = written.length === 1 && written[0].trim().startsWith('"');
  const loose = isLaidOut ? undefined : readLoose(split, delimiter, isQuoted, options);
  if (loose) return loose;

  // A typed list may change its style from line to line.
  const retype = (row: Row, index: number): Row =>
    delimiter && !separator && index && row.cells.length === 1
      ? { ...row, cells: splitTyped(row.cells[0], rules) }
      : row;
  const typed = split.map(retype).map(reveal);
  const hasNamedColumns = typed.slice(0, HEADER_DEPTH).some(({ cells }) => namesColumns(cells));
  const { rows, brackets } =
    rules.isPairs || ((separator || hasNamedColumns) && !options.brackets)
      ? { rows: typed, brackets: undefined }
      : splitBracketClues(typed, options.brackets);
  const isPlain = stated ?? (hasNamedColumns || written.every((line) => line.includes('\t')));
  const isPunctuation = delimiter && !['\t', '|', 'none'].includes(delimiter);
  return addGuesses(readTable(rows, options, isPunctuation ? delimiter : undefined), options, [
    folds && guessRowSeparator(folds[0]),
    !isPlain && (delimiter ? guessSeparator(delimiter) : guessTyped(written, split, rules)),
    brackets && guessBrackets(brackets),
  ]);
}
