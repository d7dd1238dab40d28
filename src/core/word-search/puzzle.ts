import type { GridWord } from '../grids/grid-word.js';
import type { Line, Rows } from './lines.js';

export interface HiddenWord extends GridWord, Line {}

export interface WordSearch {
  readonly rows: Rows;
  /** In the order of their list. */
  readonly words: readonly HiddenWord[];
  readonly unplaced: readonly GridWord[];
}
