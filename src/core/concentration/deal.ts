import { type Random, seededRandom, shuffle } from '../random.js';
import type { Face, Pair } from './faces.js';

export const MIN_SIZE = 2;
export const MAX_SIZE = 7;
export const DEFAULT_SIZE = 4;
/** The most pairs on a board that has no size. */
export const MAX_PAIRS = 50;
/** The most pairs in a game of rounds. */
export const MAX_PAIRS_IN_ROUNDS = 500;

export interface Layout {
  readonly columns: number;
  /** Row by row. `null` is the free cell. */
  readonly cards: readonly (Face | null)[];
  readonly pairs: readonly Pair[];
}

export const pairsIn = (size: number): number => Math.floor((size * size) / 2);

/** Capitals from A onward, enough to fill a square. */
export const letterPairs = (size = DEFAULT_SIZE): Pair[] =>
  Array.from({ length: pairsIn(size) }, (_, index) => {
    const letter = String.fromCharCode(65 + index);
    return [letter, letter];
  });

/** The randomness for a seed's first game, and for each restart after it. */
export const randomForDeal = (seed: string, restarts: number): Random => seededRandom(`${seed}:${restarts}`);

/**
 * Lays out letters, or own pairs: a random few if there are too many, on a smaller board if too few.
 * A full square of odd size has a free centre. Seeds depend on the order in which `random` is used.
 */
export function dealCards(random: Random, size?: number, own?: readonly Pair[]): Layout {
  const side = size ?? (own ? undefined : DEFAULT_SIZE);
  const room = side ? pairsIn(side) : MAX_PAIRS;
  const pairs = own ? shuffle(own, random).slice(0, room) : letterPairs(side);
  const cards: (Face | null)[] = shuffle(pairs.flat(), random);
  if (side && side % 2 && pairs.length === room) cards.splice(room, 0, null);
  const columns = Math.round(Math.sqrt(cards.length + 1));
  // One more column, where a card would be alone in the last row.
  return { columns: cards.length % columns === 1 ? columns + 1 : columns, cards, pairs };
}

/** How many rounds share these pairs. With rounds of 2, an odd pair joins the first, so that it is not alone. */
export const countRounds = (pairs: number, roundSize: number): number =>
  Math.min(Math.ceil(pairs / roundSize), Math.floor(pairs / 2)) || 1;

/** A layout for each round. Rounds take every own pair, whatever the size, and differ by one pair at most. */
export function dealRounds(
  random: Random,
  size?: number,
  own?: readonly Pair[],
  roundSize?: number,
): Layout[] {
  const all = own ?? letterPairs(size);
  const count = roundSize ? countRounds(Math.min(all.length, MAX_PAIRS_IN_ROUNDS), roundSize) : 1;
  if (count < 2) return [dealCards(random, own && roundSize ? undefined : size, own)];
  const left = shuffle(all, random).slice(0, MAX_PAIRS_IN_ROUNDS);
  return Array.from({ length: count }, (_, round) =>
    dealCards(random, undefined, left.splice(0, Math.ceil(left.length / (count - round)))),
  );
}
