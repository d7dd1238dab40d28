import type { Cell, Rows } from '../../core/word-search/lines.js';
import type { GridEventMap, GridPhase } from '../shared/grid-game/context.js';

export interface WordSearchState {
  readonly phase: GridPhase;
  /** Lower-case letters, each row in reading order. */
  readonly rows: Rows;
  /** `word` is `null` while only its clue is shown. `from` and `to` are there once it is found. */
  readonly words: readonly {
    readonly word: string | null;
    readonly clue?: string;
    readonly found: boolean;
    readonly from?: Cell;
    readonly to?: Cell;
  }[];
  readonly unplaced: readonly string[];
  readonly hints: number;
}

export interface WordSearchEventMap extends GridEventMap<'word-search'> {
  'word-search-found': CustomEvent<{ word: string }>;
}

declare global {
  interface HTMLElementEventMap extends WordSearchEventMap {}
  interface DocumentEventMap extends WordSearchEventMap {}
}
