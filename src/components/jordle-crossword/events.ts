import type { Direction } from '../../core/crossword/puzzle.js';
import type { GridEventMap, GridPhase } from '../shared/grid-game/context.js';

export interface CrosswordState {
  readonly phase: GridPhase;
  /** What the player has written, in lower case: empty for an open cell, and `null` for a block. */
  readonly rows: readonly (readonly (string | null)[])[];
  /** Across, then down. `word` is `null` until it is `solved`. */
  readonly clues: readonly {
    readonly number: number;
    readonly direction: Direction;
    readonly row: number;
    readonly column: number;
    readonly length: number;
    readonly clue: string;
    readonly solved: boolean;
    readonly word: string | null;
  }[];
  readonly cursor: { readonly row: number; readonly column: number; readonly direction: Direction } | null;
  readonly hints: number;
}

export interface CrosswordEventMap extends GridEventMap<'crossword'> {
  'crossword-word': CustomEvent<{ word: string; number: number; direction: Direction }>;
}

declare global {
  interface HTMLElementEventMap extends CrosswordEventMap {}
  interface DocumentEventMap extends CrosswordEventMap {}
}
