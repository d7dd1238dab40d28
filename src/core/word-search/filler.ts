// The letters between the words.
import { type Alphabet, toLetters } from '../language/alphabet.js';
import { type Random, shuffle } from '../random.js';
import type { Work } from '../slices.js';
import type { Canvas } from './canvas.js';
import { LETTER_COUNTS } from './tables.js';

/** For a cell where every letter would spell something, as in a list that has only two. */
const BLANK = '·';
/** In a thousand: the share of a letter that the list has and its language's table lacks. */
const RARE = 5;
/** Without a table: how much more a letter of the list counts than a letter of the alphabet. */
const OWN = 4;

const times = (count: number, letters: readonly string[]): string[] =>
  Array.from({ length: count }, () => letters).flat();

/** Letters to draw from, each as often as it should come. None of the list's own stands out by being absent. */
export function letterBag(own: readonly string[], alphabet: Alphabet): string[] {
  const counts = LETTER_COUNTS.get(alphabet.lang);
  // An engine's collation decides the order of some alphabets, so they are sorted again.
  if (!counts) return [...times(OWN, own), ...[...alphabet.letters].sort()];
  const usual = [...counts.matchAll(/(\D+)(\d+)/g)].flatMap(([, tile, count]) =>
    times(Number(count), toLetters(tile, alphabet)),
  );
  const lacking = [...new Set(own)].filter((letter) => !usual.includes(letter));
  return [...usual, ...times(RARE, lacking)];
}

export function* fill(canvas: Canvas, bag: readonly string[], random: Random): Work<void> {
  const distinct = [...new Set(bag)];
  const next = (): string => bag[Math.floor(random() * bag.length)];
  for (const place of canvas.places) {
    if (!canvas.isEmpty(place)) continue;
    const put = (letter: string): boolean => canvas.tryLetter(letter, place);
    if (!put(next()) && !put(next()) && !shuffle(distinct, random).some(put)) put(BLANK);
    yield;
  }
}
