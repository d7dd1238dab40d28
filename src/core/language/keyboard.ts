import type { Alphabet } from './alphabet.js';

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
