/** One language's alphabet as data. All text is lower case. */
export interface Table {
  /** The letters in order. A letter with a mark that is not listed here is folded to its base. */
  readonly letters: string;
  /** Keyboard rows from left to right, with spaces between. Letters that they lack get a row of their own. */
  readonly keys: string;
  /** Pairs of a form and the letter that it counts as, with spaces between. */
  readonly same?: string;
  /** The letters that are written with two characters or more, with spaces between. */
  readonly digraphs?: string;
  readonly rtl?: true;
}

export type Tables = Readonly<Record<string, Table>>;
