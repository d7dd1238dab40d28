import type { Entry } from './entry.js';

export type DateOrder = 'day-first' | 'month-first';

export interface ListOptions {
  /** The words' language tag, which decides letter case. Default: `en`. */
  readonly lang?: string;
  /** `jordle`, the default, takes playable words in lower case. `concentration` takes any text, and no dates. */
  readonly game?: 'jordle' | 'concentration';
  /** How to read a date such as 03/04/2027. */
  readonly dateOrder?: DateOrder;
}

export interface ListProblem {
  /** Counted from 1. A problem with the whole list has line 1. */
  readonly line: number;
  readonly message: string;
}

export interface ReadList {
  readonly entries: (Entry & { readonly line: number })[];
  readonly problems: ListProblem[];
}

/** An entry as written, before any check. */
export interface Draft {
  readonly line: number;
  readonly word: string;
  readonly clue?: string;
  readonly date?: string;
}

/** The cells of a row, untrimmed, and the line that it starts on. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}
