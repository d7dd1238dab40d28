// A played row as programs see it: with its guess as a string.
import { type Alphabet, toTiles } from '../language/alphabet.js';
import type { ScoredRow } from './grid.js';

export interface Row {
  readonly guess: string;
  /** One character a tile: `g` right place, `y` elsewhere in the word, `i` not in it. */
  readonly marks: string;
  /** With several boards: the marks on each, or `null` where it was solved earlier. `marks` is the first of them. */
  readonly boards?: readonly (string | null)[];
}

export const toRow = ({ tiles, ...marks }: ScoredRow): Row => ({ guess: tiles.join(''), ...marks });

export const fromRow = ({ guess, marks }: Row, alphabet: Alphabet): ScoredRow => ({
  tiles: toTiles(guess, alphabet),
  marks,
});
