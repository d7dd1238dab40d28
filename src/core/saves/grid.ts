import { isCount, isFlag, isText, listOf, optional, shaped } from '../checks.js';
import type { SavedGrid } from '../grids/state.js';
import { furtherOn } from './further-on.js';
import type { Format } from './record.js';

/** A list's record: the shortest time without a hint. */
export interface BestTime {
  readonly milliseconds: number;
}

export const gridFormat: Format<BestTime, SavedGrid> = {
  isResult: shaped({ milliseconds: isCount }),
  isSaved: shaped({
    at: isCount,
    seed: isText,
    line: isText,
    from: isCount,
    changes: isCount,
    hints: isCount,
    missed: optional(listOf(isCount)),
    milliseconds: isCount,
    over: isFlag,
  }),
  mergeResults: (a, b) => (a.milliseconds <= b.milliseconds ? a : b),
  // A finished grid is worth more than any unfinished one of the same words.
  mergeGames: (a, b) =>
    furtherOn(a, b, ({ line, from, changes, over }) => ({
      line,
      total: from + changes,
      stake: over ? Number.MAX_SAFE_INTEGER : changes,
    })),
};
