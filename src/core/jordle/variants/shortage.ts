// What an own list lacks for several boards, or for the adversary.
import type { WordSource } from '../puzzle.js';
import { adversaryPools } from './adversary.js';
import { distinct, poolsOf, spellingOf, toCandidates } from './candidates.js';

export interface Way {
  readonly boards: number;
  readonly adversary?: boolean;
  readonly mode?: string;
}

export interface Shortage {
  /** Too few others are like them, so they are never dealt. */
  readonly leftOut: readonly string[];
  /** How many boards there are, where that is fewer than were asked for. */
  readonly fewerBoards?: number;
}

export function findShortage(source: WordSource, { boards, adversary, mode }: Way): Shortage {
  const playsAll = mode === 'list' || (mode === 'daily' && source.entries.some(({ date }) => date));
  if (source.builtIn || (boards > 1 ? playsAll : !adversary)) return { leftOut: [] };
  const words = distinct(toCandidates(source.entries, source));
  const pools = boards > 1 ? poolsOf(words, boards) : adversaryPools(source);
  const played = new Set(pools.flat().map(spellingOf));
  const size = pools.at(0)?.length ?? boards;
  return {
    leftOut: words.flatMap((word) => (played.has(spellingOf(word)) ? [] : word.entry.word)),
    fewerBoards: size < boards ? size : undefined,
  };
}

const MAX_NAMED = 12;

export const nameSome = (words: readonly string[]): string =>
  words.slice(0, MAX_NAMED).join(', ') + (words.length > MAX_NAMED ? ' …' : '');

/** For a console. Empty if nothing is short. */
export const describeShortage = ({ leftOut, fewerBoards }: Shortage): string =>
  [
    fewerBoards && `No length has enough words, so there are fewer boards: ${fewerBoards}.`,
    leftOut.length && `Words left out, since too few others have their length: ${nameSome(leftOut)}`,
  ]
    .filter(Boolean)
    .join(' ');
