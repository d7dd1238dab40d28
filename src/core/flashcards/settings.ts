import { gridSchema, type GridSettings } from '../grids/settings.js';
import { choice, flag, type Schema } from '../settings.js';

export interface FlashcardSettings extends GridSettings {
  readonly mode: 'learn' | 'flip' | 'choose' | 'type' | 'listen';
  readonly ask: 'word' | 'clue' | 'both';
  readonly shuffle: boolean;
}

export const flashcardSchema: Schema<FlashcardSettings> = {
  ...gridSchema,
  mode: choice('learn', 'flip', 'choose', 'type', 'listen'),
  ask: choice('word', 'clue', 'both'),
  shuffle: flag,
};

/** Each of these changes the lesson. */
export const FLASHCARD_SETTINGS = ['mode', 'ask', 'shuffle'] as const;
