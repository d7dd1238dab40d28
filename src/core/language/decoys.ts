import { type Alphabet, foldTile, graphemes, toLower } from './alphabet.js';
import { tableOf } from './alphabets.js';

/** Everyday letters of scripts whose Unicode neighbours are rare ones, which a reader would see through. */
const EVERYDAY: readonly [RegExp, string][] = [
  [
    /\p{sc=Hiragana}/u,
    'あいうえおかきくけこさしすせそたちつてとなにねのはひふまみむめもやゆよらりるれわんがごじだばっょ',
  ],
  [
    /[\p{sc=Katakana}ー]/u,
    'アイウエオカキクケコサシスセソタチツテトナニネノハヒフマミムメモラリルレロンガジドバパッャー',
  ],
  [
    /\p{sc=Hangul}/u,
    '가고구국기나날다대도동리마무문물바보부사산상생선소수시아어우원음의이인일자장전정주지집하학한화',
  ],
  [
    /\p{sc=Han}/u,
    '人大小中上下山水火木日月天生子女家手口目心花雨名文字本友年前明白米牛羊茶海林石田道校店春秋冬夏朋食',
  ],
];

/** The scripts from Devanagari to Malayalam share one order, so a letter's place in its block says what it is. */
const isIndic = (code: number): boolean => code >= 0x900 && code < 0xd80;
const isIndicVowel = (code: number): boolean => (code & 0x7f) < 0x15;
const RARE_INDIC = /[ऩऱऴஶఴഩ]/;

/** The code points that may stand in for one. A vowel takes no vowel sign, so each keeps to its kind. */
function neighbours(code: number): number[] {
  const range = (first: number, count: number): number[] =>
    Array.from({ length: count }, (_, step) => first + step);
  // Scripts start on multiples of 128, or near enough.
  const block = code & ~0x7f;
  if (isIndic(code))
    return isIndicVowel(code)
      ? [...range(block + 5, 6), block + 0xf, block + 0x13]
      : range(block + 0x15, 37).filter((other) => !RARE_INDIC.test(String.fromCodePoint(other)));
  return range(code - 20, 41).filter((other) => (other & ~0x7f) === block);
}

/** Letters to hide the given ones among: the language's own, or without a table those of its script with the same marks. */
export function lookalikes(letters: readonly string[], alphabet: Alphabet): string[] {
  if (alphabet.letters.length) return [...(alphabet.keepsMarks ? (tableOf(alphabet)?.marked ?? '') : '')];
  const near = letters.flatMap((letter) => {
    const [base, ...marks] = letter;
    if (/\p{sc=Latin}/u.test(base))
      return [...'aeiou'].map((vowel) => vowel + letter.normalize('NFD').slice(1));
    const everyday = EVERYDAY.find(([script]) => script.test(base));
    if (everyday) return [...everyday[1]];
    return neighbours(base.codePointAt(0) as number).map(
      (other) => String.fromCodePoint(other) + marks.join(''),
    );
  });
  return [...new Set(near.map((letter) => foldTile(toLower(letter, alphabet), alphabet)))].filter(
    (letter) => /^[\p{Ll}\p{Lo}]/u.test(letter) && graphemes(letter).length === 1,
  );
}
