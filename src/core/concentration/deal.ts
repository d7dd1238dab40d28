import { type Random, seededRandom, shuffle } from '../random.js';
import type { Face, Pair } from './faces.js';

export const MIN_SIZE = 2;
export const MAX_SIZE = 7;
export const DEFAULT_SIZE = 4;
/** The most pairs on a board that has no size. */
export const MAX_PAIRS = 50;

export interface Layout {
  readonly columns: number;
  /** Row by row. `null` is the free cell. */
  readonly cards: readonly (Face | null)[];
  readonly pairs: readonly Pair[];
}

export const pairsIn = (size: number): number => Math.floor((size * size) / 2);

/** Capitals from A onward, enough to fill a square. */
export const letterPairs = (size: number): Pair[] =>
  Array.from({ length: pairsIn(size) }, (_, index) => {
    const letter = String.fromCharCode(65 + index);
    return [letter, letter];
  });

/** The randomness for a seed's first board (round 0) and for each reset after it. */
export const randomForRound = (seed: string, round: number): Random => seededRandom(`${seed}:${round}`);

/**
 * Lays out letters, or own pairs: a random few if there are too many, on a smaller board if too few.
 * A full square of odd size has a free centre. Seeds depend on the order in which `random` is used.
 */
export function dealCards(random: Random, size?: number, own?: readonly Pair[]): Layout {
  const side = size ?? (own ? undefined : DEFAULT_SIZE);
  const room = side ? pairsIn(side) : MAX_PAIRS;
  const pairs = own ? shuffle(own, random).slice(0, room) : letterPairs(side as number);
  const cards: (Face | null)[] = shuffle(pairs.flat(), random);
  if (side && side % 2 && pairs.length === room) cards.splice(room, 0, null);
  const columns = Math.round(Math.sqrt(cards.length + 1));
  // One more column, where a card would be alone in the last row.
  return { columns: cards.length % columns === 1 ? columns + 1 : columns, cards, pairs };
}
