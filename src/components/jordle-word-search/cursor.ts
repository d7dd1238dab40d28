import { type Alphabet, foldWord } from '../../core/language/alphabet.js';
import { type Cell, isOnGrid, type Rows } from '../../core/word-search/lines.js';

/** The next cell that starts with a typed letter, going round at the end. */
function findLetter(typed: string, [row, column]: Cell, rows: Rows, alphabet: Alphabet): Cell | undefined {
  const letter = foldWord(typed, alphabet);
  const width = rows[0].length;
  const places = rows.flat().flatMap((there, place) => (letter && there.startsWith(letter) ? [place] : []));
  const next = places.find((place) => place > row * width + column) ?? places.at(0);
  return next === undefined ? undefined : [Math.floor(next / width), next % width];
}

/** Where a key takes the cursor; `undefined` if it is no key of the grid's. */
export function cursorAfter(key: string, cursor: Cell, rows: Rows, alphabet: Alphabet): Cell | undefined {
  const [row, column] = cursor;
  const right = alphabet.rtl ? -1 : 1;
  const moves: Partial<Record<string, Cell>> = {
    ArrowLeft: [row, column - right],
    ArrowRight: [row, column + right],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    Home: [row, 0],
    End: [row, rows[0].length - 1],
    PageUp: [0, column],
    PageDown: [rows.length - 1, column],
  };
  if (/^\p{L}$/u.test(key)) return findLetter(key, cursor, rows, alphabet) ?? cursor;
  const next = moves[key];
  return next && (isOnGrid(next, rows) ? next : cursor);
}
