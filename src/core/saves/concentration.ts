import { isCount, isFlag, isText, listOf, optional, shaped } from '../checks.js';
import type { SavedBoard } from '../concentration/state.js';
import { furtherOn, LINEAGE_CHECKS } from './further-on.js';
import type { Format } from './record.js';

/** A board's records. The two may come from different games. */
export interface Best {
  readonly moves: number;
  readonly milliseconds: number;
}

/** A pair found outweighs any number of moves, and a game left behind any number of pairs. */
const PAIR = 1e5;
const GAME = 1e3 * PAIR;

const isMoves = listOf((move) => Array.isArray(move) && move.length === 2 && move.every(isCount));

/** The first release wrote no line. */
export const lineOf = ({ line, seed, round }: SavedBoard): string => line ?? `${seed}:${round}`;

/** Pairs found, then moves, then the step to the next round. */
const progressOf = ({ found = 0, moves, reached = 0 }: SavedBoard): number =>
  found * PAIR + moves.length + reached / 1e3;

/** How far a game is within its line. A win comes after Quit, and both come after any move. */
const totalOf = (game: SavedBoard): number =>
  (game.from ?? 0) * GAME + (game.won ? GAME - 1 : game.quit ? GAME - 2 : progressOf(game));

/** A game that is over has its result. Only its summary would be lost, which is worth less than a move. */
const stakeOf = (game: SavedBoard): number => (game.won || game.quit ? 0.5 : progressOf(game));

export const concentrationFormat: Format<Best, SavedBoard> = {
  isResult: shaped({ moves: isCount, milliseconds: isCount }),
  isSaved: shaped({
    ...LINEAGE_CHECKS,
    at: isCount,
    seed: isText,
    round: isCount,
    moves: isMoves,
    milliseconds: isCount,
    found: optional(isCount),
    reached: optional(isCount),
    won: optional(isMoves),
    quit: optional(isFlag),
  }),
  mergeResults: (a, b) =>
    a.moves <= b.moves && a.milliseconds <= b.milliseconds
      ? a
      : { moves: Math.min(a.moves, b.moves), milliseconds: Math.min(a.milliseconds, b.milliseconds) },
  mergeGames(a, b) {
    // The first release did not count the pairs, so against its games only the moves can be compared.
    const countsPairs = a.found !== undefined && b.found !== undefined;
    return furtherOn(a, b, (saved) => {
      const game = countsPairs ? saved : { ...saved, found: 0 };
      return { line: lineOf(game), total: totalOf(game), stake: stakeOf(game) };
    });
  },
};
