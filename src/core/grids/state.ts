import type { ResultItem } from '../results/result.js';
import type { Lineage } from '../saves/further-on.js';

/** What a move led to. */
export interface Moved<Progress, Event> {
  readonly progress: Progress;
  readonly events?: readonly Event[];
  /** The hints that it cost. */
  readonly hints?: number;
  /** The words that it got wrong or was helped with, by their place on the grid. */
  readonly missed?: readonly number[];
}

/** One game's own rules, as pure functions. `Progress` is all that the player has done on a `Puzzle`. */
export interface GridGame<Puzzle, Progress, Move, Event, Settings> {
  begin(puzzle: Puzzle): Progress;
  /** Gives `undefined` for a move that means nothing. `hints` were spent before it. */
  move(
    progress: Progress,
    move: Move,
    context: { readonly puzzle: Puzzle; readonly settings: Settings; readonly hints: number },
  ): Moved<Progress, Event> | undefined;
  isSolved(progress: Progress, puzzle: Puzzle): boolean;
  /** The words that are on the grid for the player to see, with how each went. `missed` is the game's. */
  items(progress: Progress, puzzle: Puzzle, missed: readonly number[]): ResultItem[];
  /** What is worth keeping, as JSON. A move that leaves this alone, such as the cursor's, is not saved. */
  save(progress: Progress): unknown;
  /** The way back; `undefined` if what was stored does not fit the puzzle. */
  restore(saved: unknown, puzzle: Puzzle): Progress | undefined;
}

/** Which grid of a list is on the table, and how it follows from the one before. */
export interface Deal extends Required<Lineage> {
  /** The seed of its words and its layout. */
  readonly seed: string;
}

/** The whole state of a game on one grid. */
export interface GridPlay<Progress> extends Deal {
  readonly progress: Progress;
  /** The moves that were worth saving. */
  readonly changes: number;
  readonly hints: number;
  readonly missed: readonly number[];
  readonly milliseconds: number;
  readonly isSolved: boolean;
  readonly hasStarted?: boolean;
}

/** A game as it is stored. docs/stored-formats.md describes the fields. */
export interface SavedGrid extends Deal {
  readonly at: number;
  readonly progress: unknown;
  readonly changes: number;
  readonly hints: number;
  readonly missed?: readonly number[];
  readonly milliseconds: number;
  readonly over: boolean;
}

export interface GridRules<Puzzle, Progress, Move, Event, Settings> {
  readonly game: GridGame<Puzzle, Progress, Move, Event, Settings>;
  readonly puzzle: Puzzle;
  readonly settings: Settings;
  /** Tells this list and these settings from others, whichever grid of them is dealt. */
  readonly name: string;
  /** Each deal draws other words, so Restart brings another grid. */
  readonly isDrawn: boolean;
}

/** `milliseconds` is the time played so far. */
export type GridAction<Move> =
  | { readonly type: 'start' }
  | { readonly type: 'move'; readonly move: Move; readonly milliseconds: number }
  | { readonly type: 'pause'; readonly milliseconds: number }
  /** `seed` is that of the next grid, if there is another. */
  | { readonly type: 'restart'; readonly seed: string }
  | { readonly type: 'restore'; readonly saved: SavedGrid };

export type GridEvent<Event> =
  /** `change`: there is something new to save. `clear`: the same grid starts again. */
  | { readonly type: 'start' | 'change' | 'clear' | 'resume' | 'end' }
  /** Another grid has to be laid out, which is more than a step can do. */
  | { readonly type: 'deal'; readonly deal: Deal }
  | { readonly type: 'own'; readonly event: Event };
