import type { WordSource } from '../../core/jordle/puzzle.js';
import type { Round } from '../../core/jordle/state.js';
import type { RowLayout } from '../jordle-grid/jordle-grid.js';

/** What the built-in English words never need. */
export interface OwnWordView {
  readonly clue: unknown;
  /** For a phrase, or a word that may be too long for one line. */
  readonly layout?: RowLayout;
  /** The keyboard in alphabetical order. */
  readonly abcRows: string[][];
}

/** A game's words, with a way to draw them unless they are plain English. */
export interface LoadedWords {
  readonly source: WordSource;
  readonly view?: (round: Round) => OwnWordView;
}
