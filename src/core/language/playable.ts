import { type Alphabet, isLetter, toTiles } from './alphabet.js';

export const MIN_TILES = 2;
export const MAX_TILES = 30;

/** Why a word cannot be an answer, if it cannot. */
export function findWordFault(word: string, alphabet: Alphabet): 'letters' | 'length' | undefined {
  // Segmenting takes more than linear time, so a huge cell is refused first.
  if (word.length > MAX_TILES * 16) return 'length';
  const tiles = toTiles(word, alphabet);
  if (!tiles.every(isLetter)) return 'letters';
  return tiles.length < MIN_TILES || tiles.length > MAX_TILES ? 'length' : undefined;
}
