import { isCount, isText, listOf, shaped } from '../checks.js';
import type { SavedBoard } from '../concentration/state.js';
import { type Format, later } from './record.js';

/** A board's records. The two may come from different games. */
export interface Best {
  readonly moves: number;
  readonly milliseconds: number;
}

export const concentrationFormat: Format<Best, SavedBoard> = {
  isResult: shaped({ moves: isCount, milliseconds: isCount }),
  isSaved: shaped({
    at: isCount,
    seed: isText,
    round: isCount,
    moves: listOf((move) => listOf(isCount)(move) && (move as unknown[]).length === 2),
    milliseconds: isCount,
  }),
  mergeResults: (a, b) =>
    a.moves <= b.moves && a.milliseconds <= b.milliseconds
      ? a
      : { moves: Math.min(a.moves, b.moves), milliseconds: Math.min(a.milliseconds, b.milliseconds) },
  mergeGames: later,
};
