/** How a game wants its lists to be read. */
export interface ListRules {
  /** Rows may have dates. Otherwise a column of dates is dropped. */
  readonly hasDates: boolean;
  /** A row may hold any text, such as "1.5". Otherwise its word must be playable on tiles, and is put in lower case. */
  readonly takesAnyText: boolean;
  /** A row is two equal sides, in the order written. Otherwise it is a word with a clue, and either may come first. */
  readonly isPairs: boolean;
}

/** Words to spell, with clues and dates. A list is read this way unless a game gives other rules. */
export const WORD_RULES: ListRules = { hasDates: true, takesAnyText: false, isPairs: false };
