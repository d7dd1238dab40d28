// From the rows of a list to cards.
import { groupBy } from '../group-by.js';
import type { Entry } from '../lists/entry.js';
import { namesPicture } from '../lists/pictures.js';
import { readForms } from '../lists/word-forms.js';
import { isFormula } from './formulas.js';
import type { Card } from './state.js';

/** A remark after a word may hold signs and numbers, as in "mit (+ Dat)". */
const REMARK = /(?<=\p{L}{2}) \((?=[^()]*\p{L}{3})[^()]*\)/gu;

/** Brackets and slashes mean something else in a sum or a formula. */
function isWords(text: string): boolean {
  if (text.length >= 200) return false;
  const bare = text.replace(REMARK, '');
  return /^[\p{L}\p{M}\p{P}\s¨]+$/u.test(bare) && !isFormula(bare);
}

/** Text as `checkAnswer` takes it. It is always right as it is written. */
export function toAnswer(written: string): Entry {
  if (!isWords(written)) return { word: written };
  const { word, remarks, also } = readForms(written);
  return { word, also, ...(remarks.length > 0 && { remark: remarks.join(', ') }) };
}

/** The meanings that a clue lists, as in "big, tall". A sentence has only one. */
export function meaningsOf(clue: string): string[] {
  const parts = isWords(clue) ? clue.split(/\s*[,;]\s*(?![^()]*\))/) : [];
  return parts.length > 1 &&
    parts.every(
      (part) =>
        part &&
        part
          .replace(/\(.*?\)|^to /g, '')
          .trim()
          .split(' ').length < 3,
    )
    ? parts
    : [clue];
}

/** Rows with one word are one card, which has all of their clues. */
export const groupRows = (entries: readonly Entry[]): Entry[][] => [
  ...groupBy(entries, ({ word, remark = '' }) => `${word}\n${remark}`).values(),
];

export const cluesOf = (rows: readonly Entry[]): string[] => [
  ...new Set(rows.flatMap(({ clue }) => (clue && !namesPicture(clue) ? clue : []))),
];

/** The bar that keeps two letters from being one tile in the other games is never shown. */
export const writtenOf = ({ word }: Entry): string => word.replace(/(?<=\p{L})\|(?=\p{L})/gu, '');

export function toCard(rows: readonly Entry[]): Card {
  const [first] = rows;
  const written = writtenOf(first);
  const { word, also = [], remark } = toAnswer(written);
  const clue = cluesOf(rows).join('; ');
  const merged = rows.reduceRight((later, row) => ({ ...later, ...row }));
  const image = merged.image ?? rows.find((row) => row.clue && namesPicture(row.clue))?.clue;
  const others = [...also, ...rows.flatMap((row) => row.also ?? [])];
  return {
    entry: { ...merged, word, clue, image, remark: first.remark ?? remark, also: others },
    written: first.remark ? `${written} (${first.remark})` : written,
    clue,
  };
}
