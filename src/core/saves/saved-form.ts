import type { Format, Part, SeriesRecord } from './record.js';

/** What a game may know of its series while it saves or resumes. */
export interface SaveContext<Result, Saved> {
  readonly record: SeriesRecord<Result, Saved>;
  /** In milliseconds since 1970. */
  readonly now: number;
  /** Whether the store has yet to be read for this puzzle, or is being read for the first time. */
  readonly isOpening: boolean;
  /** The slot for a puzzle that no other element on the page has. */
  claim(puzzle: string): string;
}

/** How a game's state becomes part of a record, and comes back from one. */
export interface SavedForm<State, Action, Rules, Result, Saved> {
  readonly format: Format<Result, Saved>;
  /** The events after which there may be something new to save. */
  readonly savedAfter: readonly string[];
  /** What to add to the record; `undefined` if there is nothing worth keeping. */
  save(state: State, rules: Rules, context: SaveContext<Result, Saved>): Part<Result, Saved> | undefined;
  /**
   * The actions that bring a state into step with the record. The record already holds the game that is further
   * on, this state's included, so the game can take up whatever differs.
   */
  restore(state: State, rules: Rules, context: SaveContext<Result, Saved>): Action[];
}
