import { withoutBrackets } from './brackets.js';
import { filled } from './columns.js';
import { readDate } from './dates.js';
import { namesColumns } from './header.js';
import { readFurtherName, readHeaderName } from './header-names.js';
import { problemAt } from './problems.js';
import type { ListRules } from './rules.js';
import { tidy } from './text.js';
import type { Draft, ListProblem, Row } from './types.js';
import { splitTyped, TYPED } from './typed.js';

const countWords = (cell: string): number => withoutBrackets(cell).split(/\s+/, 9).length;

const AND = '(?:and|&|y|et|und|e)';
const ENDS_ENUMERATION = new RegExp(String.raw`^\S+(?: \S+)? ${AND} \S+(?: \S+)?$`);
const LEADING_AND = new RegExp(`^${AND} `);

const apart = (line: number, words: readonly string[]): Row[] =>
  words.map((word) => ({ line, cells: [word] }));

/** The entries of a list that is all on one line, as an attribute often is; none if the line is one entry. */
function spreadLine(row: Row, rules: ListRules): Row[] | undefined {
  const { line } = row;
  const cells = filled(row);
  // A spreadsheet with nothing under its header saves no spaces after the commas.
  const isHeader =
    namesColumns(cells) &&
    cells.every((cell) => cell[0] !== ' ' && (readHeaderName(cell)?.isSure ?? readFurtherName(cell)));
  if (cells.length === 1 || isHeader) return undefined;
  if (cells.every((cell) => TYPED.test(cell)))
    return cells.map((cell) => ({ line, cells: splitTyped(cell, rules) }));
  if (rules.isPairs && cells.length === 2) return undefined;
  if (cells.slice(0, 9).some((cell) => readDate(cell))) return undefined;
  // In "vole, Small and shy" the capital marks a clue; "vole, mink and hare" has no such sign.
  const startsSentence = /^\s*\p{Ll}/u.test(cells[0]) && /^\s*\p{Lu}/u.test(cells[1]);
  const mayBeWords = !startsSentence && cells.length === 2 && ENDS_ENUMERATION.test(tidy(cells[1]));
  const hasClue =
    !rules.isPairs && !mayBeWords && cells.length < 4 && countWords(cells[0]) < 3 && countWords(cells[1]) > 2;
  return hasClue
    ? undefined
    : apart(
        line,
        cells.map((cell) => (rules.takesAnyText ? cell : cell.replace(/(?<=\p{L})\.\s*$/u, ''))),
      );
}

/** A row for each entry, if delimited rows are only words side by side, and no table. */
export function spreadWords(rows: readonly Row[], rules: ListRules, delimiter: string): Row[] | undefined {
  if (rows.length === 1) return spreadLine(rows[0], rules);
  if (!rows.length || delimiter === '\t' || delimiter === '|') return undefined;
  const first = filled(rows[0]);
  const isProse = (cell: string, column: number): boolean =>
    !/\d/.test(cell) && countWords(cell) < 3 && (!column || cell[0] === ' ');
  const isWrapped =
    first.length > 2 &&
    !namesColumns(first) &&
    rows.every(
      (row, index) => filled(row).every(isProse) && (index === rows.length - 1 || filled(row).length > 2),
    );
  return isWrapped ? rows.flatMap((row) => apart(row.line, filled(row))) : undefined;
}

/** Reads the end of "vole, mink, and hare". Without the last comma it could as well be "fish and chips". */
export function settleLastItem(drafts: readonly Draft[]): [Draft[], ListProblem[]] {
  const others = drafts.slice(0, -1);
  const last = drafts[others.length];
  const word = tidy(last?.word);
  if (!others.length || last.clue) return [[...drafts], []];
  if (!ENDS_ENUMERATION.test(word))
    return [[...others, { ...last, word: word.replace(LEADING_AND, '') }], []];
  return [others, [problemAt(last.line, 'listUnclearItem', word)]];
}

/** A row for each word of a lone line that has three or more, with only spaces between. */
export function spreadSpaces(rows: readonly Row[], rules: ListRules): Row[] | undefined {
  if (rows.length !== 1 || filled(rows[0]).length !== 1) return undefined;
  const [text] = rows[0].cells;
  // Brackets, slashes and the marks of a sentence belong to one phrase.
  if (!rules.takesAnyText && /[([/¿¡?!…]|\.{3}/.test(text)) return undefined;
  const words = text.trim().split(/\s+/);
  return words.length > 2 ? apart(rows[0].line, words) : undefined;
}
