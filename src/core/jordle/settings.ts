import { choice, commonSchema, type CommonSettings, content, numberIn, type Schema } from '../settings.js';
import { DEFAULT_MAX_GUESSES } from './game.js';

export interface JordleSettings extends CommonSettings {
  readonly answer: string | undefined;
  readonly maxGuesses: number;
  readonly dictionary: 'auto' | 'on' | 'off';
  readonly keyboard: 'auto' | 'abc' | 'none';
  readonly keyScope: 'focus' | 'page';
}

export const jordleSchema: Schema<JordleSettings> = {
  ...commonSchema,
  answer: content(),
  maxGuesses: numberIn(1, 12, DEFAULT_MAX_GUESSES),
  dictionary: choice('auto', 'on', 'off'),
  keyboard: choice('auto', 'abc', 'none'),
  keyScope: choice('focus', 'page'),
};
