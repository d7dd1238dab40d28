// The rules of one word's grid. A word is an array of tiles here; only `toTiles` makes one from text.
import { type Alphabet, foldTiles, isLetter, type Tile } from '../language/alphabet.js';
import type { Breach, Clue, GuessRules } from './difficulty.js';
import { isWin, type Mark, markLetters, type Repeats } from './marks.js';

export interface ScoredRow {
  readonly tiles: readonly Tile[];
  /** One character a tile: `g`, `y` or `i`. */
  readonly marks: string;
  /** With several boards: the marks on each, or `null` where it was solved earlier. `marks` is the first of them. */
  readonly boards?: readonly (string | null)[];
}

export interface Grid {
  readonly answer: readonly Tile[];
  readonly maxGuesses: number;
  readonly alphabet: Alphabet;
  readonly repeats?: Repeats;
  readonly rows: readonly ScoredRow[];
  readonly phase: 'playing' | 'won' | 'lost';
}

export type Refusal =
  | { readonly reason: 'length' | 'dictionary' | 'closed' }
  /** `isForeign`: they are letters, but of another script. */
  | { readonly reason: 'letters'; readonly isForeign?: true }
  | { readonly reason: 'difficulty'; readonly breach: Breach };

export function phaseAfter(rows: readonly { marks: string }[], maxGuesses: number): Grid['phase'] {
  if (rows.some(({ marks }) => isWin(marks))) return 'won';
  return rows.length < maxGuesses ? 'playing' : 'lost';
}

export const isOver = ({ phase }: Grid): boolean => phase !== 'playing';

export const toClue = ({ tiles, marks }: ScoredRow, alphabet: Alphabet): Clue => ({
  letters: foldTiles(tiles, alphabet),
  marks,
});

export type LetterTest = (letter: string, alphabet: Alphabet) => boolean;

/** Why a guess may not be played now, if it may not. The answer itself always counts as a word. */
export function findRefusal(
  grid: Grid,
  tiles: readonly Tile[],
  { isWord, findBreach, isForeign }: GuessRules & { readonly isForeign?: LetterTest } = {},
): Refusal | undefined {
  const { answer, alphabet, rows } = grid;
  const letters = foldTiles(tiles, alphabet);
  const folded = letters.join('');
  if (isOver(grid)) return { reason: 'closed' };
  if (letters.length !== answer.length) return { reason: 'length' };
  if (!letters.every(isLetter)) return { reason: 'letters' };
  if (letters.some((letter) => isForeign?.(letter, alphabet))) return { reason: 'letters', isForeign: true };
  if (isWord && !isWord(folded) && folded !== foldTiles(answer, alphabet).join(''))
    return { reason: 'dictionary' };
  const breach = rows.map((row) => findBreach?.(toClue(row, alphabet), letters)).find(Boolean);
  return breach && { reason: 'difficulty', breach };
}

export const scoreRow = ({ answer, alphabet, repeats }: Grid, tiles: readonly Tile[]): ScoredRow => ({
  tiles,
  marks: markLetters(foldTiles(tiles, alphabet), foldTiles(answer, alphabet), repeats),
});

/** A grid after a guess that `findRefusal` has accepted. */
export function addRow<Full extends Grid>(grid: Full, row: ScoredRow): Full {
  const rows = [...grid.rows, row];
  return { ...grid, rows, phase: phaseAfter(rows, grid.maxGuesses) };
}

/** The best mark that each letter has had. */
export function marksByLetter({ rows, alphabet }: Grid): Map<string, Mark> {
  const best = new Map<string, Mark>();
  for (const mark of ['i', 'y', 'g'] as const) {
    for (const { tiles, marks } of rows) {
      foldTiles(tiles, alphabet).forEach((letter, place) => marks[place] === mark && best.set(letter, mark));
    }
  }
  return best;
}
