import { type Difficulty, findBreach } from '../core/jordle/difficulty.js';
import type { Lexicon } from './lexicon.js';
import { type Holders, markPlaces, spell } from './table.js';

/** Of the guesses whose bits are set, leaves those that may follow one that was played and marked by an answer. */
export type Rule = (allowed: Int32Array, played: number, answer: number) => Int32Array;

/**
 * Hard or ultra, for the search. Each letter of a clue rules guesses out on its own, by where they have it. So
 * the game's rule is asked about one letter at a time, and its verdict on all the guesses is kept as bits.
 * @param words The lexicon's number for each guess.
 */
export function ruleFor(
  { length, parts, partsOfWords }: Lexicon,
  words: readonly number[],
  holders: Holders,
  difficulty: Difficulty,
): Rule {
  const masks = new Map<number, Int32Array>();
  const verdicts = new Map<string, boolean[]>();

  function maskOf(part: number, inAnswer: number, size: number): Int32Array {
    const { letter, places } = parts[part];
    const clue = { letters: spell(length, places, 'x', 'a'), marks: markPlaces(length, places, inAnswer) };
    const known = verdicts.get(places + clue.marks) ?? [];
    verdicts.set(places + clue.marks, known);
    const allows = (inGuess: number): boolean =>
      (known[inGuess] ??= !findBreach(clue, spell(length, inGuess, 'x', 'b'), difficulty));
    const mask = new Int32Array(size).fill(allows(0) ? -1 : 0);
    for (const [inGuess, some] of holders(letter)) if (allows(inGuess) !== allows(0)) flip(mask, some);
    return mask;
  }

  return (allowed, played, answer) => {
    const left = allowed.slice();
    for (let slot = 0; slot < length; slot++) {
      const part = partsOfWords[words[played] * length + slot];
      if (!part) break;
      let match = 0;
      for (let at = 0; at < length; at++) {
        const other = partsOfWords[words[answer] * length + at];
        if (parts[other].letter === parts[part].letter) match = other;
      }
      const key = part * parts.length + match;
      let mask = masks.get(key);
      if (!mask) masks.set(key, (mask = maskOf(part, parts[match].places, left.length)));
      for (let index = 0; index < left.length; index++) left[index] &= mask[index];
    }
    return left;
  };
}

function flip(bits: Int32Array, numbers: readonly number[]): void {
  for (let index = 0; index < numbers.length; index++) bits[numbers[index] >> 5] ^= 1 << numbers[index];
}

/** The numbers below `end` whose bits are set. */
export function listBits(bits: Int32Array, end: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index < bits.length; index++) {
    for (let rest = bits[index]; rest; rest &= rest - 1) {
      const number = 32 * index + 31 - Math.clz32(rest & -rest);
      if (number < end) numbers.push(number);
    }
  }
  return numbers;
}

export function hashBits(bits: Int32Array): number {
  let hash = 0;
  for (let index = 0; index < bits.length; index++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ bits[index], 0x9e3779b1);
  return hash;
}
