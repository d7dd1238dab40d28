import { type Alphabet, toTiles } from './alphabet.js';

/** Stops, quotation marks, dashes and the marks that people type for an apostrophe. */
const PUNCTUATION = /[\p{Terminal_Punctuation}\p{Quotation_Mark}\p{Dash}¿¡…´`′״՚՛՜՞・]/gu;

/** In a word, this keeps two letters from becoming a digraph. It is never shown. */
export const APART = '|';

export const toShown = (word: string): string => word.replaceAll(APART, '');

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
  const gaps: string[] = [];
  toTiles(word, alphabet, gaps);
  const shown = Object.entries(gaps).map(([place, gap]): [string, string] => [place, toShown(gap)]);
  return Object.fromEntries(shown.filter(([, gap]) => gap));
}

/** A guess at a word as text, with that word's spaces and punctuation. */
export function withGaps(tiles: readonly string[], word: string, alphabet: Alphabet): string {
  const gaps = findGaps(word, alphabet);
  return [...tiles, ''].map((tile, place) => (gaps[place] ?? '') + tile).join('');
}

/** Marks that are part of a number, as in -1.5 or 3:30, and then any other punctuation or bracket. */
const NUMBER_OR_PUNCTUATION = new RegExp(
  String.raw`((?<=\p{N})[.,:](?=\p{N}))|((?<!\p{L})\p{Dash}(?=\p{N}))|${PUNCTUATION.source}|[()[\]|]`,
  'gu',
);

/** Text with spaces for its punctuation. A number keeps its marks, and any dash before it as a minus sign. */
export const dropPunctuation = (text: string): string =>
  text.replace(NUMBER_OR_PUNCTUATION, (_, mark?: string, dash?: string) => mark ?? (dash ? '−' : ' '));
