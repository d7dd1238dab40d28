import { tidy } from '../lists/text.js';

/** Latin and Greek accents, and the vowel signs of Hebrew and Arabic. In other scripts, marks tell names apart. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640/g;
/** Letters that Unicode does not take apart. */
const PLAIN: Partial<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };
/** More words have too many orders to list. */
const MAX_REORDERED = 4;

const orders = (words: readonly string[]): string[] =>
  words.length < 2
    ? [...words]
    : words.flatMap((word, place) =>
        orders(words.filter((_, other) => other !== place)).map((rest) => word + rest),
      );

/** Two names are one pupil's if they share a key: case, accents, spacing and the order of words do not count. */
export function nameKeys(name: string): string[] {
  const words = tidy(name)
    .toLowerCase()
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .replace(/[øłđıßæœ]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  if (!words) return [tidy(name)];
  return words.length > MAX_REORDERED ? [words.join(''), [...words].sort().join('')] : orders(words);
}
