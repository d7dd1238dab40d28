import { type Alphabet, foldTiles, type Tile, toCapital } from './language/alphabet.js';
import { seededRandom, shuffle } from './random.js';

const TRIES = 20;

/**
 * The clue of a word that has no other. Never the word itself, unless all of its letters are the same,
 * and none of `offensive` where another order avoids that.
 */
export function toAnagram(tiles: readonly Tile[], alphabet: Alphabet, offensive: readonly string[]): string {
  const spell = (order: readonly Tile[]): string => foldTiles(order, alphabet).join('');
  const random = seededRandom(`anagram:${tiles.join('')}`);
  const mix = (): Tile[] => {
    const order = shuffle(tiles, random);
    return spell(order) === spell(tiles) ? [...tiles.slice(1), ...tiles.slice(0, 1)] : order;
  };
  const isOffensive = (order: readonly Tile[]): boolean => {
    const bare = spell(order).normalize('NFD').replace(/\p{M}/gu, '');
    return offensive.some((word) => bare.includes(word));
  };
  let mixed = mix();
  for (let left = TRIES; left && isOffensive(mixed); left--) mixed = mix();
  // Spaced, so that it is read as letters: by a screen reader, and in a script whose letters join.
  return mixed.map((tile) => toCapital(tile, alphabet.lang)).join(' ');
}
