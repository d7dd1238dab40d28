/** What the coach knows of a language, beside its words. */
export interface CoachNotes {
  /** Folded words of any length that are accepted as guesses, and never offered. */
  readonly offensive: readonly string[];
  /** The best first guesses of the built-in lists, by `openerKey`. */
  readonly openers: Readonly<Partial<Record<string, string>>>;
}
