/** One row of a word list. */
export interface Entry {
  readonly word: string;
  readonly clue?: string;
  /** `YYYY-MM-DD`. */
  readonly date?: string;
}
