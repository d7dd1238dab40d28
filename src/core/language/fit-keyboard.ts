import { seededRandom, shuffle } from '../random.js';
import { type Alphabet, toLetters } from './alphabet.js';
import { lookalikes } from './decoys.js';
import { addKeys, toRows } from './keyboard.js';

const ROW = 10;
/** With more letters than this, as in Chinese, each word gets a keyboard of its own. */
const MAX_KEYS = 50;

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

  const { rtl } = alphabet;
  const withKeys = (wanted: readonly string[], decoys: readonly string[], count: number): Alphabet => {
    const spare = shuffle(decoys, seededRandom(wanted.join(''))).filter((letter) => !usual.has(letter));
    const keys = [...new Set([...wanted, ...spare])].slice(0, count).sort();
    if (usual.size) return { ...alphabet, rows: addKeys(alphabet.rows, keys, rtl) };
    // The last row shares its width with Enter and Backspace.
    return {
      ...alphabet,
      rows: toRows([...keys, '', '', ''], ROW, rtl).map((row) => row.filter(Boolean)),
    };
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
