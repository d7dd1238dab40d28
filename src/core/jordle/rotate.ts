import { seededRandom, shuffle } from '../random.js';

// Seeds depend on the exact output of this.

/** The item for a turn, counted from 0. None repeats until all have had a turn, and none comes twice running. */
export function rotate<T>(items: readonly T[], seed: string, turn: number): T {
  const { length } = items;
  const order = (round: number): T[] => shuffle(items, seededRandom(`${seed}:${round}`));
  const round = length > 2 ? Math.floor(turn / length) : 0;
  const place = turn % length;
  const current = order(round);
  const repeatsLast = round > 0 && place < 2 && current[0] === order(round - 1)[length - 1];
  return current[repeatsLast ? 1 - place : place];
}
