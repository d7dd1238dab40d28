import { seededRandom, shuffle } from '../random.js';
import { type Alphabet, foldTile, graphemes, toLetters, toLower } from './alphabet.js';
import { toRows } from './keyboard.js';

const ROW = 10;
/** With more letters than this, as in Chinese, each word gets a keyboard of its own. */
const MAX_KEYS = 50;
const LATIN_DECOYS = [...'æøœßðþłđıħ'];
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Letters like the given ones: their neighbours in Unicode, with the same marks. */
function lookalikes(letters: readonly string[], alphabet: Alphabet): string[] {
  const near = letters.flatMap((letter) => {
    const [base, ...marks] = letter;
    if (LATIN_DECOYS.includes(letter)) return LATIN_DECOYS;
    const code = base.codePointAt(0) as number;
    // Scripts start on multiples of 128, or near enough.
    const codes = Array.from({ length: 41 }, (_, step) => code + step - 20).filter(
      (other) => other >> 7 === code >> 7,
    );
    return codes.map((other) => String.fromCodePoint(other) + marks.join(''));
  });
  return [...new Set(near.map((letter) => foldTile(toLower(letter, alphabet), alphabet)))].filter(
    (letter) => /^[\p{Ll}\p{Lo}]/u.test(letter) && graphemes(letter).length === 1,
  );
}

/**
 * Gives each word of a list an alphabet whose keyboard can type it. Letters that the usual keyboard lacks
 * are added for the whole list at once and mixed with decoys, so that they give no answer away.
 */
export function fitKeyboard(alphabet: Alphabet, words: readonly string[]): (word: string) => Alphabet {
  const usual = new Set(alphabet.rows.flat());
  const lacking = (word: string): string[] =>
    toLetters(word, alphabet).filter((letter) => !usual.has(letter));
  const isTypable = (word: string): boolean => [...word].every((letter) => usual.has(letter));
  const needed = [...new Set(words.filter((word) => !isTypable(word)).flatMap(lacking))].sort();
  if (!needed.length) return () => alphabet;

  const rtl = usual.size ? alphabet.rtl : RIGHT_TO_LEFT.test(needed[0]);
  const withKeys = (wanted: readonly string[], decoys: readonly string[], count: number): Alphabet => {
    const spare = shuffle(decoys, seededRandom(wanted.join(''))).filter((letter) => !usual.has(letter));
    const keys = [...new Set([...wanted, ...spare])].slice(0, count).sort();
    return { ...alphabet, rtl, rows: [...toRows(keys, ROW, rtl), ...alphabet.rows] };
  };
  const room = usual.size ? 3 * ROW : MAX_KEYS;
  if (needed.length > room) return (word) => withKeys([...new Set(lacking(word))], needed, room - ROW);

  // The fewer the words, the more their letters would tell.
  const decoys = words.length > 5 ? 0 : Math.max(needed.length, 5);
  const fitted = withKeys(
    needed,
    lookalikes(needed, alphabet),
    Math.max(needed.length + decoys, usual.size ? 6 : 27),
  );
  return () => fitted;
}
