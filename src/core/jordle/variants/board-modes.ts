// Which words are on the boards, in random order and in a list. Seeds depend on the exact output of this.
import { isText, listOf } from '../../checks.js';
import { fingerprint } from '../../fingerprint.js';
import type { Entry } from '../../lists/entry.js';
import { seededRandom, shuffle } from '../../random.js';
import { listMode } from '../modes/list.js';
import type { Candidate, Puzzle, WordSource } from '../puzzle.js';
import type { Mode } from '../state.js';
import { onBoards } from './boards.js';
import { drawnFrom, poolsOf, spellingOf, toCandidates } from './candidates.js';

/** A pool cut into sets. The last is filled up from the start. */
function cut(pool: readonly Candidate[], count: number): Entry[][] {
  const size = Math.min(count, pool.length);
  return Array.from({ length: Math.ceil(pool.length / size) }, (_, set) =>
    Array.from({ length: size }, (_, board) => pool[(set * size + board) % pool.length].entry),
  );
}

/** The words of a turn, counted from 0. Every word has had a turn before the pools are shuffled again. */
export function drawSet(pools: readonly Candidate[][], count: number, seed: string, turn: number): Entry[] {
  const turns = pools.reduce((sum, { length }) => sum + Math.ceil(length / count), 0);
  const random = seededRandom(`boards:${count}:${seed}:${Math.floor(turn / turns)}`);
  const sets = pools.flatMap((pool) => cut(shuffle(pool, random), count));
  return shuffle(sets, random)[turn % turns];
}

/** As `randomMode`, with `count` words at a time. */
export function randomBoards(
  source: WordSource,
  count: number,
  seed: string | undefined,
  chance: string,
): Mode {
  let pools: Candidate[][] | undefined;
  const deal = (order: string, turn: number): Puzzle => {
    pools ??= poolsOf(drawnFrom(source, seed), count);
    return { ...onBoards(drawSet(pools, count, order, turn)), kind: 'random', seed: order, turn };
  };
  return {
    first: () => deal(seed ?? chance, 0),
    restart: (last) => deal(seed ?? last.seed ?? chance, (last.turn ?? -1) + 1),
    resume({ saved }, { round }) {
      if (saved.id === round?.id) return round.puzzle;
      const names = (listOf(isText)(saved.boards) && saved.boards) || [];
      const known = [...source.entries, ...(source.builtIn ?? [])];
      const boards = names.flatMap((name) => known.find(({ word }) => fingerprint(word) === name) ?? []);
      const [pool = []] = poolsOf(toCandidates(boards, source), count);
      return names.length && pool.length === names.length
        ? { ...onBoards(boards), kind: 'random', seed: saved.seed, turn: saved.turn }
        : undefined;
    },
  };
}

/** A whole list in sets. Each word joins the first set of its length that has room, and lacks that word. */
export function toSets(source: WordSource, count: number): Entry[][] {
  const sets: Candidate[][] = [];
  const unfilled = new Set<Candidate[]>();
  for (const word of toCandidates(source.entries, source)) {
    const set =
      [...unfilled].find((others) =>
        others.every((other) => other.shape === word.shape && spellingOf(other) !== spellingOf(word)),
      ) ?? [];
    if (set.push(word) === 1) sets.push(set);
    if (set.length < count) unfilled.add(set);
    else unfilled.delete(set);
  }
  return sets.map((set) => set.map(({ entry }) => entry));
}

/** As `listMode`, a set at a time. Its results are in the order of `sets.flat()`. */
export const listBoards = (sets: readonly Entry[][]): Mode =>
  listMode(sets.flatMap((set) => set.map((_, place) => onBoards(set.slice(place)))));
