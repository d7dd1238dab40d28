import { gridSchema, type GridSettings } from '../grids/settings.js';
import { choice, numberIn, type Schema } from '../settings.js';

/** The fewest and the most cells on a side. */
export const MIN_SIZE = 5;
export const MAX_SIZE = 40;

export type Directions = 'easy' | 'medium' | 'hard';

export interface WordSearchSettings extends GridSettings {
  readonly directions: Directions;
  readonly show: 'words' | 'clues';
  readonly size: number | undefined;
}

export const wordSearchSchema: Schema<WordSearchSettings> = {
  ...gridSchema,
  directions: choice('medium', 'easy', 'hard'),
  show: choice('words', 'clues'),
  size: numberIn(MIN_SIZE, MAX_SIZE, undefined),
};

/** Its own that a puzzle code carries. Each of them changes the puzzle. */
export const WORD_SEARCH_SETTINGS = ['directions', 'show', 'size'] as const;
