/** The words of one language at one length. Every list is lower case. */
export interface WordList {
  /** What random games draw from, spelled with their accents. */
  readonly answers: readonly string[];
  /** What dates and seeds draw from, in a fixed order. It never changes, so neither do their words. */
  readonly frozen: readonly string[];
  /** Every accepted guess, with decorative accents folded. Includes both lists above. */
  readonly guesses: readonly string[];
}
