import type { Accents } from '../language/spelling.js';
import type { Entry } from '../lists/entry.js';
import { choice, commonSchema, type CommonSettings, content, languageTag, type Schema } from '../settings.js';

/** What every game on one grid takes. */
export interface GridSettings extends CommonSettings {
  readonly words: string | readonly (string | Entry)[] | undefined;
  readonly wordLang: string | undefined;
  readonly accents: Accents;
  readonly digraphs: 'auto' | 'on' | 'off';
}

export const gridSchema: Schema<GridSettings> = {
  ...commonSchema,
  words: content(),
  wordLang: languageTag,
  accents: choice('ignore', 'required'),
  digraphs: choice('auto', 'on', 'off'),
};

/** Those of its own that a puzzle code carries. Each of them changes the puzzle. */
export const GRID_SETTINGS = ['words', 'wordLang', 'accents', 'digraphs'] as const;
