import type { Random } from '../random.js';
import type { Lineage } from '../saves/further-on.js';
import type { Board, Move, PairMisses } from './board.js';
import type { Layout } from './deal.js';
import type { Pair } from './faces.js';

/** The whole state of the card game: one game, from its deal to its end. `from` counts the games left behind. */
export interface Play extends Required<Lineage> {
  /** The round on the table. Its moves and scores include those of earlier rounds. */
  readonly board: Board;
  /** One for each round. */
  readonly layouts: readonly Layout[];
  /** The round on the table, counted from 0. */
  readonly round: number;
  readonly earlierMisses: readonly PairMisses[];
  /** With `restarts`, this gives the layouts. */
  readonly seed: string;
  readonly restarts: number;
  readonly isFaceUp?: boolean;
  /**
   * `dealt`: the cards are not yet on show, since pictures or saved data may be on their way.
   * `between`: a round is over, and the next waits for the player.
   */
  readonly stage: 'dealt' | 'preview' | 'playing' | 'between' | 'won' | 'quit';
  /** Whether it has been on show. */
  readonly hasStarted?: boolean;
  /** The last pick found a pair. */
  readonly hasMatched?: boolean;
  /** The page asked for it before any board was on show, and so does not want the saved game. */
  readonly skipsSaved?: boolean;
  /** Time played, at the last move. */
  readonly milliseconds: number;
}

/** A game as it is stored. docs/stored-formats.md describes the fields. */
export interface SavedBoard extends Lineage {
  readonly at: number;
  readonly seed: string;
  /** The number of restarts. */
  readonly round: number;
  /** Empty once the game is over, or the first release would resume it. */
  readonly moves: readonly Move[];
  readonly milliseconds: number;
  /** The number of pairs found. */
  readonly found?: number;
  /** The round on the table, counted from 0. */
  readonly reached?: number;
  /** The moves of a game that was won. */
  readonly won?: readonly Move[];
  readonly quit?: boolean;
}

/** `milliseconds` is the time played so far. `chance` is random text, for a game without a seed. */
export type Action =
  | { readonly type: 'start' | 'endPreview' | 'closeMiss' | 'next' }
  | { readonly type: 'pick'; readonly card: number; readonly milliseconds: number }
  | { readonly type: 'quit'; readonly milliseconds: number }
  | { readonly type: 'restart'; readonly chance: string }
  /** Takes up a saved game, which `resume.ts` has replayed. */
  | { readonly type: 'restore'; readonly play: Play }
  /** Keeps the game, and gives it a place in a saved game's line. */
  | ({ readonly type: 'join' } & Required<Lineage>);

export type GameEvent =
  /** `deal`: a game's or a round's cards were laid. `show` stands for `start` in a later round, or a won game. */
  | { readonly type: 'deal' | 'resume' | 'join' | 'start' | 'show' | 'ready' }
  /** `close`: what was picked has been put back. `quit` also comes after a win, which has had its `end`. */
  | { readonly type: 'close' | 'roundEnd' | 'quit' | 'end' }
  | { readonly type: 'turn'; readonly card: number }
  | { readonly type: 'match' | 'miss'; readonly cards: Move; readonly player: number };

export interface Rules {
  readonly size?: number;
  /** Without own pairs, the cards are letters. */
  readonly pairs?: readonly Pair[];
  readonly players: number;
  readonly seed?: string;
  readonly roundSize?: number;
  readonly faceUp?: boolean;
  /** Both are passed in, since most games have one round. */
  readonly dealRounds?: (
    random: Random,
    size?: number,
    own?: readonly Pair[],
    roundSize?: number,
  ) => Layout[];
  readonly dealNextRound?: (play: Play) => Play;
}
