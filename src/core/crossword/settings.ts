import { gridSchema, type GridSettings } from '../grids/settings.js';
import { keyboardSetting, type KeyboardChoice } from '../language/layouts.js';
import { choice, numberIn, type Schema } from '../settings.js';

export interface CrosswordSettings extends GridSettings {
  readonly check: 'ask' | 'auto' | 'end';
  readonly hints: number | undefined;
  readonly keyboard: KeyboardChoice;
}

export const crosswordSchema: Schema<CrosswordSettings> = {
  ...gridSchema,
  check: choice('ask', 'auto', 'end'),
  hints: numberIn(0, 99, undefined),
  keyboard: keyboardSetting,
};
