import { toCapital } from '../language/alphabet.js';
import { seededRandom, shuffle } from '../random.js';
import { offensiveWords } from '../word-search/offensive.js';
import type { Cell, Crossword, Slot } from './puzzle.js';

const TRIES = 20;

/**
 * The clue of a word that has no other. Never the word itself, unless all of its letters are the same,
 * and nothing offensive where another order avoids that.
 */
export function anagramOf(slot: Slot, { cells, alphabet }: Crossword): string {
  const own = slot.cells.map((cell) => cells[cell]);
  const spell = (order: readonly Cell[], as: 'tile' | 'letter'): string =>
    order.map((cell) => cell[as]).join('');
  const random = seededRandom(`anagram:${spell(own, 'tile')}`);
  const mix = (): Cell[] => {
    const order = shuffle(own, random);
    return spell(order, 'letter') === spell(own, 'letter') ? [...own.slice(1), own[0]] : order;
  };
  const offensive = offensiveWords(alphabet);
  const isOffensive = (order: readonly Cell[]): boolean => {
    const bare = spell(order, 'letter').normalize('NFD').replace(/\p{M}/gu, '');
    return offensive.some((word) => bare.includes(word));
  };
  let mixed = mix();
  for (let left = TRIES; left && isOffensive(mixed); left--) mixed = mix();
  // Spaced, so that it is read as letters: by a screen reader, and in a script whose letters join.
  return mixed.map(({ tile }) => toCapital(tile, alphabet.lang)).join(' ');
}
