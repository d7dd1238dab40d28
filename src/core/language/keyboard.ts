import type { Alphabet } from './alphabet.js';
import { type KeyboardChoice, layoutRows } from './layouts.js';

/** The most keys in a row that a phone has room for. */
export const MAX_ROW = 12;
/** So many more keys fit at the end of a row, where a row of their own would look lost. */
const FEW_KEYS = 2;

/** Spreads keys evenly over rows of at most `width`. */
export function toRows(keys: readonly string[], width: number, rtl?: boolean): string[][] {
  const count = Math.ceil(keys.length / width);
  const size = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => {
    const slice = keys.slice(row * size, (row + 1) * size);
    return rtl ? slice.reverse() : slice;
  });
}

/** Every key of the usual keyboard, in alphabetical order. */
export const abcRows = ({ letters, rows, rtl }: Alphabet): string[][] =>
  toRows([...new Set([...letters, ...rows.flatMap((row) => (rtl ? [...row].reverse() : row))])], 10, rtl);

/** Three rows of keys with more above them. Rows that were already added are filled first. */
export function addKeys(rows: Alphabet['rows'], keys: readonly string[], rtl?: boolean): Alphabet['rows'] {
  const [top, middle, bottom] = rows.slice(-3);
  const lacking = keys.filter((key) => !rows.flat().includes(key));
  const added = [...rows.slice(0, -3).flatMap((row) => (rtl ? [...row].reverse() : row)), ...lacking];
  if (!lacking.length || !bottom) return rows;
  return added.length <= FEW_KEYS && middle.length + added.length < MAX_ROW
    ? [top, [...middle, ...added], bottom]
    : [...toRows(added, MAX_ROW, rtl), top, middle, bottom];
}

/** The keys that `keyboard` asks for. A Latin layout gains the language's other letters, and suits no other script. */
export function keyRows(alphabet: Alphabet, layout: KeyboardChoice): Alphabet['rows'] {
  if (layout === 'abc') return abcRows(alphabet);
  const rows = alphabet.rows.flat().includes('a') && layoutRows(layout);
  return rows ? addKeys(rows, abcRows(alphabet).flat()) : alphabet.rows;
}
