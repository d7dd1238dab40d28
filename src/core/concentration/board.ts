import type { Layout } from './deal.js';
import { type Face, looksSame, type Pair } from './faces.js';

/** Two cards, counted from 1. */
export type Move = readonly [number, number];

export interface Board extends Layout {
  readonly pairsLeft: readonly Pair[];
  readonly matched: readonly number[];
  /** Unmatched cards that are face up: one while a turn is open, two after a miss. */
  readonly up: readonly number[];
  readonly moves: readonly Move[];
  /** The moves that found no pair. */
  readonly missed: readonly Move[];
  /** Whose turn it is, counted from 1. */
  readonly player: number;
  readonly scores: readonly number[];
}

export const createBoard = (layout: Layout, players = 1): Board => ({
  ...layout,
  pairsLeft: layout.pairs,
  matched: [],
  up: [],
  moves: [],
  missed: [],
  player: 1,
  scores: Array<number>(players).fill(0),
});

export const isFinished = (board: Board): boolean => !board.pairsLeft.length;

/** Why a card cannot be picked, if it cannot. */
export function findPickFault(board: Board, card: number): 'range' | 'free' | 'matched' | undefined {
  const face = Number.isInteger(card) ? board.cards[card - 1] : undefined;
  if (face === undefined) return 'range';
  if (face === null) return 'free';
  return board.matched.includes(card) ? 'matched' : undefined;
}

const faceOf = (board: Board, card: number): Face => board.cards[card - 1] as Face;

export const closeMiss = (board: Board): Board => (board.up.length > 1 ? { ...board, up: [] } : board);

/**
 * The board after a pick; the same board if the pick means nothing. A miss that is still up closes first.
 * Two cards match when they look like a pair that is still out, so the cards left can always be paired.
 */
export function pickCard(before: Board, card: number): Board {
  if (findPickFault(before, card)) return before;
  const board = closeMiss(before);
  const [first] = board.up;
  if (!first) return { ...board, up: [card] };
  if (first === card) return before;

  const [a, b] = [faceOf(board, first), faceOf(board, card)];
  const found = board.pairsLeft.findIndex(
    ([x, y]) => (looksSame(a, x) && looksSame(b, y)) || (looksSame(a, y) && looksSame(b, x)),
  );
  const move = [first, card] as const;
  const moves = [...board.moves, move];
  const { player, scores } = board;
  if (found < 0) {
    return {
      ...board,
      moves,
      missed: [...board.missed, move],
      up: move,
      player: (player % scores.length) + 1,
    };
  }
  return {
    ...board,
    moves,
    up: [],
    matched: [...board.matched, first, card],
    pairsLeft: board.pairsLeft.filter((_, index) => index !== found),
    scores: scores.map((score, index) => (index + 1 === player ? score + 1 : score)),
  };
}

/** The board after a whole move, with a miss turned back. A move that cannot be made changes nothing. */
export const playMove = (board: Board, [a, b]: Move): Board =>
  a === b || findPickFault(board, a) || findPickFault(board, b)
    ? board
    : closeMiss(pickCard(pickCard({ ...board, up: [] }, a), b));

/** The players with the best score, counted from 1. */
export const leaders = ({ scores }: Board): number[] =>
  scores.flatMap((score, index) => (score === Math.max(...scores) ? [index + 1] : []));

export interface PairMisses {
  readonly pair: Pair;
  readonly count: number;
}

/** For each pair that was missed, in how many wrong moves one of its faces was turned. Most missed first. */
export function countMisses(board: Board): PairMisses[] {
  return board.pairs
    .map((pair) => ({
      pair,
      count: board.missed.filter((move) =>
        move.some((card) => pair.some((face) => looksSame(face, faceOf(board, card)))),
      ).length,
    }))
    .filter(({ count }) => count)
    .sort((a, b) => b.count - a.count);
}
