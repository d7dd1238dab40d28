import type { Entry } from './entry.js';
import type { ListProblem } from './problems.js';
import type { ListRules } from './rules.js';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface ReadOptions {
  readonly rules: ListRules;
  /** The words' language tag, which decides letter case. Default: `en`. */
  readonly lang?: string;
  readonly dateOrder?: DateOrder;
}

export type { ListProblem };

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
