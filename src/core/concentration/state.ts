import type { Board, Move } from './board.js';
import type { Pair } from './faces.js';

/** The whole state of the card game: one board, from its deal to its end. */
export interface Play {
  readonly board: Board;
  /** With `round`, the number of restarts, this gives the layout. */
  readonly seed: string;
  readonly round: number;
  /** `dealt`: the cards are not yet on show, since pictures or saved data may be on their way. */
  readonly stage: 'dealt' | 'preview' | 'playing' | 'won' | 'quit';
  /** Time played, at the last move. */
  readonly milliseconds: number;
}

/** A board as it is stored. docs/stored-formats.md describes the fields. */
export interface SavedBoard {
  readonly at: number;
  readonly seed: string;
  readonly round: number;
  /** Empty once the game is over. */
  readonly moves: readonly Move[];
  readonly milliseconds: number;
}

/** `milliseconds` is the time played so far. `chance` is random text, for a game without a seed. */
export type Action =
  | { readonly type: 'start' | 'endPreview' | 'closeMiss' }
  | { readonly type: 'pick'; readonly card: number; readonly milliseconds: number }
  | { readonly type: 'quit'; readonly milliseconds: number }
  | { readonly type: 'restart'; readonly chance: string }
  | { readonly type: 'restore'; readonly saved: SavedBoard };

export type GameEvent =
  /** `close`: a wrong pair has turned back. `quit` also comes after a win, which has had its `end`. */
  | { readonly type: 'deal' | 'resume' | 'start' | 'ready' | 'close' | 'quit' | 'end' }
  | { readonly type: 'turn'; readonly card: number }
  | { readonly type: 'match' | 'miss'; readonly cards: Move; readonly player: number };

export interface Rules {
  readonly size?: number;
  /** Without own pairs, the cards are letters. */
  readonly pairs?: readonly Pair[];
  readonly players: number;
  readonly seed?: string;
}
