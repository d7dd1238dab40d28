import { type Alphabet, english, foldTile, isLetter, toTiles } from './alphabet.js';
import { findPunctuation } from './punctuation.js';
import { withKana } from './kana.js';
import { MAX_ROW, toRows } from './keyboard.js';
import { cyrillic } from './tables/cyrillic.js';
import { latin } from './tables/latin.js';
import { others } from './tables/others.js';
import { rightToLeft } from './tables/right-to-left.js';
import type { Table } from './tables/table.js';

/** Within a script, the language to assume for unlabelled words comes first. */
const TABLES: ReadonlyMap<string, Table> = new Map(
  Object.entries({ ...latin, ...cyrillic, ...others, ...rightToLeft }),
);

/** The table that an alphabet was made from. Serbian has one for each script. */
export const tableOf = ({ lang, letters }: Alphabet): Table | undefined =>
  (letters.includes('a') && TABLES.get(`${lang}-latn`)) || TABLES.get(lang);

export const tabledLanguages = (): string[] => [...TABLES.keys()];

/** In every language that is written in Latin letters. */
const LATIN_LIGATURES = 'œoe ĳij ǆdž ǉlj ǌnj ǳdz ŀl·';

/** Reads `ab cd` as `{ a: 'b', c: 'd' }`. */
const toPairs = (text = ''): Record<string, string> =>
  Object.fromEntries(text.match(/\S+/g)?.map((pair) => [pair[0], pair.slice(1)]) ?? []);

function fromTable(tag: string, table: Table): Alphabet {
  const letters = [...table.letters];
  const isLatin = letters.includes('a');
  const missing = letters.filter((letter) => !table.keys.includes(letter));
  return {
    lang: tag.split('-')[0],
    letters,
    rows: [...toRows(missing, MAX_ROW, table.rtl), ...table.keys.split(' ').map((row) => [...row])],
    // Outside the Turkic alphabets, the capitals of ı and i are one letter.
    same: toPairs(`${isLatin && !letters.includes('ı') ? 'ıi' : ''} ${table.same ?? ''}`),
    ligatures: toPairs(`${isLatin ? LATIN_LIGATURES : ''} ${table.ligatures ?? ''}`),
    keepsMarks: table.keepsMarks,
    rtl: table.rtl,
  };
}

const known = new Map<string, Alphabet>();

/**
 * A language's alphabet. One without a table has no letters, so nothing in it is folded.
 * @throws RangeError if `lang` is not a language tag.
 */
export function alphabetOf(lang = 'en'): Alphabet {
  let alphabet = known.get(lang);
  if (!alphabet) {
    const { language, script = '' } = new Intl.Locale(lang.replace('_', '-'));
    const tag = [`${language}-${script.toLowerCase()}`, language].find((name) => TABLES.has(name));
    alphabet = tag
      ? fromTable(tag, TABLES.get(tag) as Table)
      : { lang: language ?? english.lang, letters: [], rows: [] };
    known.set(lang, alphabet);
  }
  return alphabet;
}

/** Enough words to tell a list's script by. */
const SAMPLE = 200;
/** A table that has a letter itself fits better than one that takes it for another. */
const VARIANT_WEIGHT = 0.9;

/**
 * The alphabet that some words are played in: the language's own, unless they are plainly in another script,
 * as a Hebrew list on an English page is. Then it is the table that holds most of their letters.
 */
export function alphabetFor(words: readonly string[], lang?: string): Alphabet {
  const alphabet = withKana(chooseAlphabet(words, lang), words.slice(0, SAMPLE).join(''));
  const punctuation = findPunctuation(words);
  return punctuation ? { ...alphabet, punctuation } : alphabet;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

function chooseAlphabet(words: readonly string[], lang?: string): Alphabet {
  const asked = alphabetOf(lang);
  const text = words.slice(0, SAMPLE).join('');
  if (asked.letters.includes('a') && /^[ -\u024f]*$/.test(text)) return asked;
  const tiles = words.slice(0, SAMPLE).flatMap((word) => toTiles(word, asked).filter(isLetter));
  const distinct = [...new Set(tiles)];
  const share = (table: Alphabet): number => {
    const weigh = (tile: string): number => {
      const holds = (same?: Alphabet['same']): boolean =>
        table.letters.includes(foldTile(tile, { ...table, same, keepsMarks: false }));
      return holds() ? 1 : holds(table.same) ? VARIANT_WEIGHT : 0;
    };
    const weights = new Map(distinct.map((tile) => [tile, weigh(tile)]));
    return tiles.reduce((sum, tile) => sum + (weights.get(tile) ?? 0), 0) / tiles.length;
  };
  if (!tiles.length || share(asked) >= 0.5) return asked;
  // Latin words keep the first table: a better fit would only be a guess at their language.
  const [best] = tabledLanguages()
    .filter((tag) => tag === 'en' || !(tag in latin))
    .map((tag) => ({ alphabet: alphabetOf(tag), share: share(alphabetOf(tag)) }))
    .sort((a, b) => b.share - a.share);
  // Words in another script are not in the asked language, whose dictionary would refuse every guess.
  if (best.share < 0.5) {
    const rtl = RIGHT_TO_LEFT.test([...distinct].sort()[0]);
    return { lang: asked.letters.length ? 'und' : asked.lang, letters: [], rows: [], ...(rtl && { rtl }) };
  }
  // A language without a table may be written in a script that has one, with letters of its own.
  return asked.letters.length ? best.alphabet : { ...best.alphabet, lang: asked.lang, letters: [] };
}
