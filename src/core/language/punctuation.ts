import { type Alphabet, isGap, toParts } from './alphabet.js';

/** Stops, quotation marks, dashes and the marks that people type for an apostrophe. */
const PUNCTUATION = /[\p{Terminal_Punctuation}\p{Quotation_Mark}\p{Dash}¿¡…´`′״՚՛՜՞・]/gu;

/** In a word, this keeps two letters from becoming a digraph. It is never shown. */
export const APART = '|';

/** The marks in some words that are shown and not typed, beside the spaces, hyphens and apostrophes of any word. */
export function findPunctuation(words: readonly string[]): string {
  const text = words.join('');
  const marks = text.match(PUNCTUATION)?.filter((mark) => !/['’‘-]/.test(mark)) ?? [];
  // A full-width mark becomes the plain one on its way to the tiles.
  const forms = [...new Set(marks)].flatMap((mark) => [mark, mark.normalize('NFKC')]);
  return [...new Set(forms)].join('') + (text.includes(APART) ? APART : '');
}

/** What is shown between a word's tiles, each keyed by the number of tiles before it. */
export function findGaps(word: string, alphabet: Alphabet): Record<number, string> {
  const gaps: Record<number, string> = {};
  let tiles = 0;
  for (const part of toParts(word, alphabet)) {
    if (!isGap(part, alphabet)) tiles++;
    else if (part !== APART) gaps[tiles] = (gaps[tiles] ?? '') + part;
  }
  return gaps;
}
