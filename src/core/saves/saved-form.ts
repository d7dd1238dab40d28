import type { Format, SeriesRecord, Stamped } from './record.js';

/** What a game may know of its series while it saves or resumes. */
export interface SavedGames<Saved> {
  readonly games: Readonly<Partial<Record<string, Saved>>>;
  /** A time for something new, later than all that is saved. */
  readonly nextTime: number;
  /** The slot for a puzzle that no other element on the page has. */
  claim(puzzle: string): string;
}

/** How a game's state becomes part of a record, and comes back from one. */
export interface SavedForm<State, Action, Rules, Result, Saved extends Stamped> {
  readonly format: Format<Result, Saved>;
  /** The events after which there may be something new to save. */
  readonly savedAfter: readonly string[];
  /** What to add to the record; `undefined` if there is nothing worth keeping. */
  save(
    state: State,
    rules: Rules,
    saved: SavedGames<Saved>,
  ): Partial<SeriesRecord<Result, Saved>> | undefined;
  /** The actions that offer the game whatever it might resume. `now` is in milliseconds since 1970. */
  restore(state: State, rules: Rules, saved: SavedGames<Saved>, now: number): Action[];
}
