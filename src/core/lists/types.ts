import type { Entry } from './entry.js';
import type { ListProblem } from './problems.js';
import type { ListRules } from './rules.js';

export type { ListProblem };

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DATE_USES = ['days', 'clues'] as const;
export const BRACKET_USES = ['remarks', 'clues'] as const;

export const FIELDS = ['word', 'clue', 'date', 'remark', 'also', 'image', 'audio', 'note', 'link'] as const;
export type Field = (typeof FIELDS)[number];

export const COLUMNS = [...FIELDS, 'ignore'] as const;
/** What a column of a list holds. */
export type ListColumn = (typeof COLUMNS)[number];

/** How a list is laid out. What is not given is worked out from the list. */
export interface ListLayout {
  /** The text between the cells of a row, or `tab`, or `none`. */
  readonly separator?: string;
  /** The text between rows. `\n` is one row a line. */
  readonly rowSeparator?: string;
  /** Whether the first row names the columns. */
  readonly header?: boolean;
  /** What each column holds, from the first on. */
  readonly columns?: readonly ListColumn[];
  /** Whether dates are the days to play on, or clues. */
  readonly dates?: (typeof DATE_USES)[number];
  /** What brackets hold at the end of a line that has no separator. */
  readonly brackets?: (typeof BRACKET_USES)[number];
  /** How to read a date such as 03/04/2027. */
  readonly dateOrder?: DateOrder;
}

export interface ReadOptions extends ListLayout {
  readonly rules: ListRules;
  /** The words' language tag, which decides letter case. Default: `en`. */
  readonly lang?: string;
  /** The language's two-letter letters are one tile, and a `|` that keeps two letters apart is no separator. */
  readonly digraphs?: boolean;
  /** Also gives `written`. */
  readonly keepsDrafts?: boolean;
}

/** Something that the list left open, and how it was read. */
export interface ListGuess {
  /** The option that overrides it. */
  readonly option: keyof ListLayout;
  /** What that option was taken to be. A title has none. */
  readonly value?: ListLayout[keyof ListLayout];
  /** In English. */
  readonly message: string;
}

export interface ReadList {
  readonly entries: (Entry & { readonly line: number })[];
  readonly problems: ListProblem[];
  readonly guesses?: ListGuess[];
  /** Every row before its checks, and the problems of what could not be made a row. */
  readonly written?: { readonly drafts: readonly Draft[]; readonly leftOut: readonly ListProblem[] };
  /** The columns of a table, each with its header or first cell. */
  readonly columns?: readonly { readonly holds: ListColumn; readonly name: string }[];
}

/** An entry as written, before any check. */
export interface Draft extends Partial<Readonly<Record<Exclude<Field, 'also'>, string>>> {
  readonly line: number;
  readonly word: string;
  /** As text, it is a cell that may hold several. */
  readonly also?: string | readonly string[];
}

/** The cells of a row, untrimmed, and the line that it starts on. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}
