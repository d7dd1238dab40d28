import { type BestTime, gridFormat } from '../saves/grid.js';
import { timeAfter } from '../saves/record.js';
import type { SavedForm } from '../saves/saved-form.js';
import type { GridAction, GridPlay, SavedGrid } from './state.js';

/** What saving needs of a game's rules. */
export interface SavedRules {
  readonly name: string;
  readonly isDrawn: boolean;
  readonly game: { save(progress: unknown): unknown };
}

export const gridSavedForm: SavedForm<
  GridPlay<unknown>,
  GridAction<never>,
  SavedRules,
  BestTime,
  SavedGrid
> = {
  format: gridFormat,
  savedAfter: ['start', 'change', 'clear'],

  save({ seed, line, from, progress, changes, hints, missed, milliseconds, isSolved }, rules, context) {
    // An untouched grid comes again anyway, unless chance or Restart has brought it.
    if (!changes && !from && !rules.isDrawn) return undefined;
    const slot = context.claim(rules.name);
    const at = timeAfter(context.record.games[slot], context.now);
    const kept = rules.game.save(progress);
    return {
      games: {
        [slot]: {
          at,
          seed,
          line,
          from,
          progress: kept,
          changes,
          hints,
          missed,
          milliseconds,
          over: isSolved,
        },
      },
      results: isSolved && !hints ? { [rules.name]: { milliseconds } } : {},
    };
  },

  restore(_, { name }, context) {
    const saved: SavedGrid | undefined = context.record.games[context.claim(name)];
    return saved ? [{ type: 'restore', saved }] : [];
  },
};
