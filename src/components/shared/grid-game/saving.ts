import { gridSavedForm, type SavedRules } from '../../../core/grids/saved-form.js';
import type { GridAction, GridPlay, SavedGrid } from '../../../core/grids/state.js';
import type { BestTime } from '../../../core/saves/grid.js';
import { Autosave } from '../saving/autosave.js';
import type { GridContext } from './context.js';

/** Saves a game on one grid, and knows the best time for each list. */
export default class Saving extends Autosave<
  GridPlay<unknown>,
  GridAction<never>,
  SavedRules,
  BestTime,
  SavedGrid
> {
  constructor(owner: GridContext) {
    super(owner, gridSavedForm);
  }

  bestFor({ name }: SavedRules): BestTime | undefined {
    return this.series.record.results[name];
  }
}
