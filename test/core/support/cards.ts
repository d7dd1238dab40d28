import { dealRounds } from '../../../src/core/concentration/deal.js';
import { dealNextRound } from '../../../src/core/concentration/play.js';

/** The rules that the element adds for `round-size`. */
export const IN_ROUNDS = { dealRounds, dealNextRound };

export const list = (length) => Array.from({ length }, (_, index) => [`q${index}`, `a${index}`]);

/** The moves that would find the pairs still on the table. */
export const rightMoves = ({ board: { pairsLeft, cards } }) =>
  pairsLeft.map(([a, b]) => [cards.indexOf(a) + 1, cards.lastIndexOf(b) + 1]);
