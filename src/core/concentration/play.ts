// How a game and its rounds are laid out, and what can be read from one.
import { countMisses, createBoard, isFinished, type PairMisses } from './board.js';
import { dealCards, randomForDeal } from './deal.js';
import type { Face } from './faces.js';
import type { Play, Rules } from './state.js';

export function dealGame(rules: Rules, seed: string, restarts: number, line: string, from: number): Play {
  const { size, pairs, roundSize, dealRounds } = rules;
  const random = randomForDeal(seed, restarts);
  const layouts = dealRounds?.(random, size, pairs, roundSize) ?? [dealCards(random, size, pairs)];
  return {
    board: createBoard(layouts[0], rules.players),
    layouts,
    round: 0,
    earlierMisses: [],
    seed,
    restarts,
    line,
    from,
    isFaceUp: rules.faceUp,
    stage: 'dealt',
    milliseconds: 0,
  };
}

/** The pairs missed in all rounds so far, most missed first. */
export const allMisses = ({ earlierMisses, board }: Play): PairMisses[] =>
  [...earlierMisses, ...countMisses(board)].sort((a, b) => b.count - a.count);

/** Lays the next round. The moves, the scores and the turn carry over. */
export function dealNextRound(play: Play): Play {
  const { moves, scores, player } = play.board;
  const round = play.round + 1;
  const board = { ...createBoard(play.layouts[round]), moves, scores, player };
  return { ...play, board, round, earlierMisses: allMisses(play), stage: 'dealt', hasMatched: false };
}

/** The stage that the board is at, once its preview is over. */
export function stageOfBoard({ board, layouts, round }: Play): 'playing' | 'between' | 'won' {
  if (!isFinished(board)) return 'playing';
  return layouts[round + 1] ? 'between' : 'won';
}

/** Also true after Quit has followed the win. */
export const isWon = (play: Play): boolean => stageOfBoard(play) === 'won';

export const countPairs = ({ layouts }: Play): number => layouts.flatMap(({ pairs }) => pairs).length;

export const countFound = ({ board }: Play): number => board.scores.reduce((sum, score) => sum + score);

/** Cards that stay up need no preview, and a round that is resumed has had its own. */
export const needsPreview = ({ isFaceUp, board }: Play): boolean =>
  !(isFaceUp || board.matched.length || board.missed.length);

/** A card's face, if the player can see it. */
export function shownFace({ board, stage, isFaceUp }: Play, card: number): Face | null {
  const isUp = isFaceUp || stage === 'preview' || board.up.includes(card) || board.matched.includes(card);
  return (isUp && board.cards[card - 1]) || null;
}
