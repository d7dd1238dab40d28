import type { Lexicon } from './lexicon.js';

/** Keeps about `count` of some guesses, in the order given. */
export type Sieve = (set: readonly number[], guesses: readonly number[], count: number) => readonly number[];

/** A letter's worth is a whole number below this. */
const GRADES = 128;

/**
 * Picks out the guesses whose letters, each taken alone, would tell the most about some answers. That takes one
 * sum for a guess, however many the answers are, and the guesses that really split them best are among those.
 * @param words The lexicon's number for each answer and guess that will be named.
 */
export function sieveFor(lexicon: Lexicon, words: readonly number[]): Sieve {
  const { length, parts, partsOfWords, partsOfLetters } = lexicon;
  const scores = new Int32Array(words.length);
  const counts = new Int32Array(parts.length);
  const worths = new Int32Array(parts.length);
  const tally = new Int32Array(GRADES * length);
  const kins = [...partsOfLetters.values()].map((kin) => [...kin.values()]);

  /** A part is worth more the more evenly it finds its letter in place, elsewhere, and not at all. */
  function weigh(kin: readonly number[], all: number): void {
    const inPlace = new Array<number>(length).fill(0);
    let anywhere = 0;
    for (const part of kin) {
      const count = counts[part];
      anywhere += count;
      for (let place = 0; count && place < length; place++)
        inPlace[place] += count * ((parts[part].places >> place) & 1);
    }
    for (const part of kin) {
      let correct = 0;
      for (let rest = parts[part].places; rest; rest &= rest - 1)
        correct += inPlace[31 - Math.clz32(rest & -rest)];
      correct = Math.min(correct, anywhere);
      // Unlike a logarithm, a square root is the same in every engine.
      const roots = Math.sqrt(correct) + Math.sqrt(anywhere - correct) + Math.sqrt(all - anywhere);
      worths[part] = GRADES * (roots / Math.sqrt(all) - 1);
    }
  }

  return (set, guesses, count) => {
    if (guesses.length <= count) return guesses;
    counts.fill(0);
    for (const answer of set)
      for (let slot = 0; slot < length; slot++) counts[partsOfWords[words[answer] * length + slot]]++;
    for (const kin of kins) weigh(kin, set.length);
    score(lexicon, words, guesses, worths, scores, tally.fill(0));
    let cutoff = tally.length;
    let room = count;
    while (room > tally[--cutoff]) room -= tally[cutoff];
    return select(guesses, scores, cutoff, room);
  };
}

function score(
  { length, partsOfWords }: Lexicon,
  words: readonly number[],
  guesses: readonly number[],
  worths: Int32Array,
  scores: Int32Array,
  tally: Int32Array,
): void {
  for (let index = 0; index < guesses.length; index++) {
    let sum = 0;
    let slot = words[guesses[index]] * length;
    for (const end = slot + length; slot < end; slot++) sum = (sum + worths[partsOfWords[slot]]) | 0;
    tally[(scores[index] = sum)]++;
  }
}

/** The guesses above a score, and the first `room` of those that have it. */
function select(guesses: readonly number[], scores: Int32Array, cutoff: number, room: number): number[] {
  const kept: number[] = [];
  for (let index = 0; index < guesses.length; index++)
    if (scores[index] >= cutoff && (scores[index] > cutoff || room-- > 0)) kept.push(guesses[index]);
  return kept;
}
