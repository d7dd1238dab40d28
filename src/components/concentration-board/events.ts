import type { Move, PairMisses } from '../../core/concentration/board.js';
import type { Face } from '../../core/concentration/faces.js';
import type { Problem } from '../../platform/problem.js';

export type ConcentrationPhase =
  'loading' | 'error' | 'welcome' | 'preview' | 'playing' | 'between' | 'won' | 'quit';

export interface ConcentrationState {
  readonly phase: ConcentrationPhase;
  /** Row by row. `face` is `null` while a card is down, and for the free cell. */
  readonly cards: readonly { readonly face: Face | null; readonly matched: boolean; readonly free?: true }[];
  readonly moves: number;
  /** With `round-size`: the round on the table, counted from 1, and how many there are. */
  readonly round?: number;
  readonly rounds?: number;
}

type MoveEvent = CustomEvent<{ cards: Move; moves: number; player: number }>;

export interface ConcentrationEventMap {
  'concentration-start': CustomEvent<{ pairs: number }>;
  'concentration-ready': CustomEvent<Record<string, never>>;
  'concentration-match': MoveEvent;
  'concentration-miss': MoveEvent;
  'concentration-end': CustomEvent<{
    won: boolean;
    moves: number;
    milliseconds: number;
    scores: readonly number[];
    misses: readonly PairMisses[];
  }>;
  'concentration-error': CustomEvent<Problem>;
  'concentration-warning': CustomEvent<Problem>;
}

declare global {
  interface HTMLElementEventMap extends ConcentrationEventMap {}
  interface DocumentEventMap extends ConcentrationEventMap {}
}
