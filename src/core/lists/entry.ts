/** One row of a word list. */
export interface Entry {
  readonly word: string;
  readonly clue?: string;
  /** `YYYY-MM-DD`. */
  readonly date?: string;
  /** What stood in brackets, without them: `f` for `l'eau (f)`. Shown, never typed. */
  readonly remark?: string;
  /** Other right answers. */
  readonly also?: readonly string[];
  /** The address of a picture. */
  readonly image?: string;
  /** The address of a sound. */
  readonly audio?: string;
  /** Shown once the word is over. */
  readonly note?: string;
  /** An http(s) address, shown once the word is over. */
  readonly link?: string;
}
