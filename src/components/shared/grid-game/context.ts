import type { GridAction, GridPlay } from '../../../core/grids/state.js';
import type { SavedRules } from '../../../core/grids/saved-form.js';
import type { GridSettings } from '../../../core/grids/settings.js';
import type { Alphabet } from '../../../core/language/alphabet.js';
import type { Entry } from '../../../core/lists/entry.js';
import type { Session } from '../../../core/session.js';
import type { Problem } from '../../../platform/problem.js';
import type { GameHost } from '../game-host.js';

export type GridPhase = 'loading' | 'error' | 'welcome' | 'playing' | 'won';

/** A list laid out. */
export interface Dealt<Puzzle> {
  readonly puzzle: Puzzle;
  readonly alphabet: Alphabet;
  /** The words on the grid, and those that could not be put on it. */
  readonly placed: readonly Entry[];
  readonly unplaced: readonly Entry[];
}

/** What the lazy files get of any game on one grid. */
export interface GridContext {
  readonly host: GameHost<GridSettings>;
  readonly session:
    | Pick<
        Session<GridPlay<unknown>, GridAction<never>, SavedRules, { readonly type: string }>,
        'state' | 'rules' | 'dispatch' | 'subscribe'
      >
    | undefined;
  readonly dealt?: Dealt<unknown>;
  readonly wordLang: string;
  readonly seriesName: string;
  readonly puzzleSettings: readonly string[];
}

/** The events that every such game sends, by the end of their names. */
export interface GridEvents {
  start: CustomEvent<{ words: number; resumed: boolean }>;
  end: CustomEvent<{ won: boolean; words: number; hints: number; milliseconds: number }>;
  error: CustomEvent<Problem>;
  warning: CustomEvent<Problem>;
}

export type GridEventMap<Prefix extends string> = {
  [Name in keyof GridEvents as `${Prefix}-${Name}`]: GridEvents[Name];
};
