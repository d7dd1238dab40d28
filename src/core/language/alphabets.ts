import { type Alphabet, english, foldTile, isLetter, toTiles } from './alphabet.js';
import { findPunctuation } from './punctuation.js';
import { toRows } from './keyboard.js';
import { cyrillic } from './tables/cyrillic.js';
import { latin } from './tables/latin.js';
import { others } from './tables/others.js';
import { rightToLeft } from './tables/right-to-left.js';
import type { Table } from './tables/table.js';

/** Within a script, the language to assume for unlabelled words comes first. */
const TABLES: ReadonlyMap<string, Table> = new Map(
  Object.entries({ ...latin, ...cyrillic, ...others, ...rightToLeft }),
);

export const tableOf = ({ lang }: Alphabet): Table | undefined => TABLES.get(lang);

export const tabledLanguages = (): string[] => [...TABLES.keys()];

function fromTable(tag: string, table: Table): Alphabet {
  const letters = [...table.letters];
  const missing = letters.filter((letter) => !table.keys.includes(letter));
  return {
    lang: tag.split('-')[0],
    letters,
    rows: [...toRows(missing, 12, table.rtl), ...table.keys.split(' ').map((row) => [...row])],
    same: Object.fromEntries(table.same?.split(' ').map(([form, letter]) => [form, letter]) ?? []),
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

/**
 * The alphabet that some words are played in: the language's own, unless they are plainly in another script,
 * as a Hebrew list on an English page is. Then it is the table that holds most of their letters.
 */
export function alphabetFor(words: readonly string[], lang?: string): Alphabet {
  const alphabet = chooseAlphabet(words, lang);
  const punctuation = findPunctuation(words);
  return punctuation ? { ...alphabet, punctuation } : alphabet;
}

function chooseAlphabet(words: readonly string[], lang?: string): Alphabet {
  const asked = alphabetOf(lang);
  const text = words.slice(0, SAMPLE).join('');
  if (asked.letters.includes('a') && /^[ -\u024f]*$/.test(text)) return asked;
  const tiles = words.slice(0, SAMPLE).flatMap((word) => toTiles(word, asked).filter(isLetter));
  const distinct = [...new Set(tiles)];
  const share = (alphabet: Alphabet): number => {
    const held = new Set(distinct.filter((tile) => alphabet.letters.includes(foldTile(tile, alphabet))));
    return tiles.filter((tile) => held.has(tile)).length / tiles.length;
  };
  if (!tiles.length || share(asked) >= 0.5) return asked;
  // Latin words keep the first table: a better fit would only be a guess at their language.
  const [best] = tabledLanguages()
    .filter((tag) => tag === 'en' || !(tag in latin))
    .map((tag) => ({ alphabet: alphabetOf(tag), share: share(alphabetOf(tag)) }))
    .sort((a, b) => b.share - a.share);
  // Words in another script are not in the asked language, whose dictionary would refuse every guess.
  if (best.share < 0.5) return { lang: asked.letters.length ? 'und' : asked.lang, letters: [], rows: [] };
  // A language without a table may be written in a script that has one, with letters of its own.
  return asked.letters.length ? best.alphabet : { ...best.alphabet, lang: asked.lang, letters: [] };
}
