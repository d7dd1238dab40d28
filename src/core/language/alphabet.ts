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
  readonly ligatures?: Readonly<Partial<Record<string, string>>>;
  /** The punctuation in its words, which is shown and not typed. */
  readonly punctuation?: string;
}

export const english: Alphabet = {
  lang: 'en',
  letters: [...'abcdefghijklmnopqrstuvwxyz'],
  rows: [[...'qwertyuiop'], [...'asdfghjkl'], [...'zxcvbnm']],
};

let segmenter: Intl.Segmenter | undefined;

export function graphemes(text: string): string[] {
  // Nothing below the combining marks joins its neighbour, and a segmenter is slow to build and to run.
  if (/^[ -\u02ff]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export const isLetter = (tile: string): boolean => /^\p{L}/u.test(tile);

/** What a word holds that is never typed. A `|` only keeps two letters from becoming a digraph. */
export const isGap = (part: string, { punctuation }: Alphabet): boolean | undefined =>
  /^[\s'’‘ʼ׳·\-‐‑–]$/.test(part) || punctuation?.includes(part);

/** Also turns presentation forms and full-width letters into plain ones, and drops Arabic's stretching bar. */
export const toLower = (text: string, { lang }: Alphabet): string =>
  text
    .replace(/[\u0640\ufb00-\uff5a]/g, (form) => (form > '\u0640' ? form.normalize('NFKC') : ''))
    .toLocaleLowerCase(lang)
    .normalize();

/** A tile's capital, unless that would be two letters, as for ß. */
export function toCapital(tile: string, lang: string): string {
  const capital = tile.toLocaleUpperCase(lang).normalize();
  return graphemes(capital).length > 1 ? tile : capital;
}

export const toCapitals = (word: string, lang: string): string =>
  graphemes(word)
    .map((tile) => toCapital(tile, lang))
    .join('');

/** A word's tiles and gaps, in lower case. */
export function toParts(word: string, alphabet: Alphabet): string[] {
  const parts: string[] = [];
  for (const written of graphemes(toLower(word, alphabet)))
    for (const part of alphabet.ligatures?.[written] ?? [written])
      parts.push(alphabet.digraphs?.includes(parts.at(-1) + part) ? parts.pop() + part : part);
  return parts;
}

/** A word's tiles as spelled, in lower case and without its gaps. */
export const toTiles = (word: string, alphabet: Alphabet): Tile[] =>
  toParts(word, alphabet).filter((part) => !isGap(part, alphabet));

/** The letter that a lower-case tile counts as. A tile foreign to the alphabet counts as itself. */
export function foldTile(tile: string, { letters, same }: Alphabet): string {
  for (const parts = [...tile.normalize('NFD')]; parts.length; parts.pop()) {
    const form = parts.join('').normalize();
    const letter = same?.[form] ?? form;
    if (letters.includes(letter)) return letter;
  }
  return tile;
}

/** The letters that tiles are compared by. */
export const foldTiles = (tiles: readonly Tile[], alphabet: Alphabet): string[] =>
  tiles.map((tile) => foldTile(tile, alphabet));

export const toLetters = (word: string, alphabet: Alphabet): string[] =>
  foldTiles(toTiles(word, alphabet), alphabet);

export const foldWord = (word: string, alphabet: Alphabet): string => toLetters(word, alphabet).join('');
