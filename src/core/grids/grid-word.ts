// The words of a game that lays a list out on one grid.
import { type Alphabet, foldTiles, type Tile, toTiles } from '../language/alphabet.js';
import { findGaps, toShown } from '../language/punctuation.js';
import type { Entry } from '../lists/entry.js';
import { seededRandom, shuffle } from '../random.js';

/** The most words on one grid. */
export const MAX_GRID_WORDS = 100;

export interface GridWord {
  readonly entry: Entry;
  /** As spelled, one for each cell. */
  readonly tiles: readonly Tile[];
  /** What the tiles are compared by. */
  readonly letters: readonly string[];
  /** Its spaces and punctuation, by the number of tiles before them. */
  readonly gaps: Readonly<Record<number, string>>;
}

export function toGridWord(entry: Entry, alphabet: Alphabet): GridWord {
  const tiles = toTiles(entry.word, alphabet);
  return {
    entry: { ...entry, word: toShown(entry.word) },
    tiles,
    letters: foldTiles(tiles, alphabet),
    gaps: findGaps(entry.word, alphabet),
  };
}

/** At most `count` items, in their own order. Seeds depend on the exact output of this. */
export function draw<Item>(items: readonly Item[], seed: string, count = MAX_GRID_WORDS): Item[] {
  if (items.length <= count) return [...items];
  const places = shuffle([...items.keys()], seededRandom(`draw:${seed}`)).slice(0, count);
  return places.sort((a, b) => a - b).map((place) => items[place]);
}
