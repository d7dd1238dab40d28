import type { GridWord } from '../grids/grid-word.js';
import type { Line, Rows } from './lines.js';

export interface HiddenWord extends GridWord, Line {}

export interface WordSearch {
  readonly rows: Rows;
  /** In the order of their list. */
  readonly words: readonly HiddenWord[];
  readonly unplaced: readonly GridWord[];
}

/** The lengths of a word's parts, as in (3,5) or (4-2). */
export function lengthsOf({ tiles, gaps }: GridWord): string {
  let [text, start] = ['', 0];
  for (let place = 1; place < tiles.length; place++) {
    const mark = /\s/.test(gaps[place] ?? '') ? ',' : /\p{Dash}/u.test(gaps[place] ?? '') ? '-' : '';
    if (mark) [text, start] = [`${text}${place - start}${mark}`, place];
  }
  return `(${text}${tiles.length - start})`;
}
