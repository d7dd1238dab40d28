import type { Entry } from '../lists/entry.js';
import {
  commonSchema,
  type CommonSettings,
  content,
  flag,
  languageTag,
  numberIn,
  type Schema,
} from '../settings.js';
import { MAX_PAIRS, MAX_SIZE, MIN_SIZE } from './deal.js';
import type { Pair } from './faces.js';

export const DEFAULT_PREVIEW_SECONDS = 10;
export const DEFAULT_MISS_SECONDS = 1;
export const MAX_PLAYERS = 4;

export interface ConcentrationSettings extends CommonSettings {
  readonly size: number | undefined;
  readonly previewSeconds: number;
  readonly missSeconds: number | undefined;
  readonly pairs: string | readonly (Pair | Entry | string)[] | undefined;
  readonly players: number;
  readonly roundSize: number | undefined;
  readonly faceUp: boolean;
  readonly speak: boolean;
  readonly wordLang: string | undefined;
}

export const concentrationSchema: Schema<ConcentrationSettings> = {
  ...commonSchema,
  size: numberIn(MIN_SIZE, MAX_SIZE, undefined),
  previewSeconds: numberIn(0, 3600, DEFAULT_PREVIEW_SECONDS, false),
  missSeconds: numberIn(0, 60, DEFAULT_MISS_SECONDS, false),
  pairs: content(),
  players: numberIn(1, MAX_PLAYERS, 1),
  roundSize: numberIn(2, MAX_PAIRS, undefined),
  faceUp: flag,
  speak: flag,
  wordLang: languageTag,
};
