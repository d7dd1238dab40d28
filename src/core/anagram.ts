import { type Tile, toCapital } from './language/alphabet.js';
import { seededRandom, shuffle } from './random.js';

/** The clue of a word that has no other. Never the word itself, unless all of its letters are the same. */
export function toAnagram(tiles: readonly Tile[], lang: string): string {
  const mixed = shuffle(tiles, seededRandom(`anagram:${tiles.join('')}`));
  const isMixed = mixed.some((tile, place) => tile !== tiles[place]);
  // Spaced, so that it is read as letters: by a screen reader, and in a script whose letters join.
  return (isMixed ? mixed : [...tiles.slice(1), tiles[0]]).map((tile) => toCapital(tile, lang)).join(' ');
}
