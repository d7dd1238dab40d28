/** One language's alphabet as data. All text is lower case. */
export interface Table {
  /** The letters in order. A letter with a mark that is not listed here is folded to its base. */
  readonly letters: string;
  /**
   * Keyboard rows from left to right, with spaces between. Letters that they lack get a row of their own.
   * A key may be another form of a letter.
   */
  readonly keys: string;
  /** Pairs of a form and the letter that it counts as, with spaces between. */
  readonly same?: string;
  /** The letters that are written with two characters or more, with spaces between. */
  readonly digraphs?: string;
  /** The accented forms that the language uses, and that are no letters of their own. */
  readonly marked?: string;
  /** Characters that stand for several letters here, each followed by those letters, with spaces between. */
  readonly ligatures?: string;
  /** Its marks always count. */
  readonly keepsMarks?: true;
  readonly rtl?: true;
}

export type Tables = Readonly<Record<string, Table>>;
