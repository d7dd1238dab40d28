/** What one square of a grid holds: a lower-case letter as it is spelled, with any accents. */
export type Tile = string;

/** How a language's words become tiles, and how they are typed. All letters are lower case. */
export interface Alphabet {
  /** A valid language tag; it decides letter case. */
  readonly lang: string;
  /** The letters in order. A mark that does not make one of these only decorates, and is folded away. */
  readonly letters: readonly string[];
  /** The usual keyboard, each row from left to right. */
  readonly rows: readonly (readonly string[])[];
  /** Forms that count as another letter, such as a final sigma. */
  readonly same?: Readonly<Record<string, string>>;
  readonly rtl?: boolean;
  /** Letters that are written with two characters or more, and are one tile. */
  readonly digraphs?: readonly string[];
  /** Characters that stand for several tiles, such as œ. */
  readonly ligatures?: Readonly<Partial<Record<string, string | readonly string[]>>>;
  /** The punctuation in its words, which is shown and not typed. */
  readonly punctuation?: string;
  /** By a place in the row, counted from 0: what its letter and the one before it spell without being a digraph. */
  readonly apart?: readonly (string | undefined)[];
  /** Every mark counts, so that é is not e. */
  readonly keepsMarks?: boolean;
  /** Names the choices that it was made with. A saved game keeps it. */
  readonly spelling?: string;
}

export const english: Alphabet = {
  lang: 'en',
  letters: [...'abcdefghijklmnopqrstuvwxyz'],
  rows: [[...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm']],
};

/**
 * A character with its marks, and with any letter that a virama stacks under it; a flag; or joined emoji.
 * `Intl.Segmenter` would split Khmer and Burmese differently from one engine to the next.
 */
const GRAPHEME =
  /\p{RI}{2}|.([\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2]\u200d?\p{L}|\u200d\p{So}|[\p{M}\p{Cf}\p{EMod}\u0e33\u0eb3])*/gsu;

export const graphemes = (text: string): string[] => text.match(GRAPHEME) ?? [];

export const isLetter = (tile: string): boolean => /^\p{L}/u.test(tile);

/** Spaces, hyphens and apostrophes: shown in a word, never typed. */
const GAP = /^[\s'’‘ʼ׳·\-‐‑–]$/;

/** Also turns presentation forms and full- or half-width letters into plain ones, and drops Arabic's stretching bar. */
export const toLower = (text: string, { lang }: Alphabet): string =>
  text
    .replace(/[\u0640\ufb00-\uffdc]/g, (form) => (form > '\u0640' ? form.normalize('NFKC') : ''))
    .toLocaleLowerCase(lang)
    .normalize();

/** A tile's capital, unless that would be more letters, as for ß. */
export function toCapital(tile: string, lang: string): string {
  const capital = tile.toLocaleUpperCase(lang).normalize();
  return graphemes(capital).length > graphemes(tile).length ? tile : capital;
}

export const toCapitals = (word: string, lang: string): string =>
  graphemes(word)
    .map((tile) => toCapital(tile, lang))
    .join('');

/**
 * A word's tiles as spelled, in lower case and without its gaps.
 * @param gaps Is given each gap, at the number of tiles before it.
 */
export function toTiles(word: string, alphabet: Alphabet, gaps: string[] = []): Tile[] {
  const { ligatures, digraphs, apart, punctuation } = alphabet;
  const tiles: Tile[] = [];
  for (const written of graphemes(toLower(word, alphabet)))
    for (const part of ligatures?.[written] ?? [written]) {
      const place = tiles.length;
      const joined = tiles[place - 1] + part;
      if (GAP.test(part) || punctuation?.includes(part)) gaps[place] = (gaps[place] ?? '') + part;
      else if (digraphs?.includes(joined) && !gaps[place] && apart?.[place] !== joined)
        tiles[place - 1] = joined;
      else tiles.push(part);
    }
  return tiles;
}

/** The letter that a lower-case tile counts as. A tile foreign to the alphabet counts as itself. */
export function foldTile(tile: string, { letters, same, keepsMarks }: Alphabet): string {
  for (const parts = [...tile.normalize('NFD')]; parts.length; parts.pop()) {
    const form = parts.join('').normalize();
    const letter = same?.[form] ?? form;
    if (keepsMarks || letters.includes(letter)) return letter;
  }
  return tile;
}

/** The letters that tiles are compared by. */
export const foldTiles = (tiles: readonly Tile[], alphabet: Alphabet): string[] =>
  tiles.map((tile) => foldTile(tile, alphabet));

export const toLetters = (word: string, alphabet: Alphabet): string[] =>
  foldTiles(toTiles(word, alphabet), alphabet);

export const foldWord = (word: string, alphabet: Alphabet): string => toLetters(word, alphabet).join('');
