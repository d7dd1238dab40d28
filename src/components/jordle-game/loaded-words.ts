import type { WordSource } from '../../core/jordle/puzzle.js';
import type { Round, Rules } from '../../core/jordle/state.js';
import type { Alphabet } from '../../core/language/alphabet.js';
import type { GridRow, RowLayout } from '../jordle-grid/jordle-grid.js';
import type { MarkKey } from '../shared/keyboard.js';

/** What the built-in English words never need. */
export interface OwnWordView {
  readonly clue?: unknown;
  /** For a phrase, or a word that may be too long for one line. */
  readonly layout?: RowLayout;
  /** The on-screen keyboard. */
  readonly keyRows?: Alphabet['rows'];
  /** Several boards take the place of the grid, and of the marks on the keys. */
  readonly grid?: (rows: readonly GridRow[]) => unknown;
  readonly markKey?: MarkKey;
}

/** A game's words, with a way to draw them unless they are plain English. */
export interface LoadedWords {
  readonly source: WordSource;
  /** Tells words of a length from non-words, if a list fits. */
  readonly loadDictionary: (length: number) => Promise<Rules['isWord']>;
  readonly view?: (round: Round, clueId?: string) => OwnWordView;
}
