import { isDate } from '../calendar.js';
import {
  choice,
  commonSchema,
  type CommonSettings,
  content,
  flag,
  languageTag,
  numberIn,
  type Schema,
  type Setting,
  text,
} from '../settings.js';
import type { Difficulty } from './difficulty.js';
import {
  DEFAULT_WORD_LENGTH,
  MAX_BOARDS,
  MAX_WORD_LENGTH,
  MIN_WORD_LENGTH,
  mostGuesses,
  SPARE_GUESSES,
} from './limits.js';
import { type KeyboardChoice, keyboardSetting } from '../language/layouts.js';
import type { Accents } from '../language/spelling.js';
import type { Entry } from '../lists/entry.js';

export interface JordleSettings extends CommonSettings {
  readonly mode: 'random' | 'daily' | 'list';
  readonly difficulty: Difficulty;
  readonly date: string | undefined;
  readonly timeZone: string | undefined;
  readonly startDate: string | undefined;
  readonly fallback: 'none' | 'built-in';
  readonly hints: number;
  readonly speak: boolean;
  readonly shareUrl: string | undefined;
  readonly answer: string | undefined;
  readonly words: string | readonly (string | Entry)[] | undefined;
  readonly wordLength: number;
  readonly wordLang: string | undefined;
  readonly maxGuesses: number;
  readonly boards: number;
  readonly adversary: boolean;
  readonly dictionary: 'auto' | 'on' | 'off';
  readonly keyboard: KeyboardChoice;
  readonly accents: Accents;
  readonly digraphs: 'auto' | 'on' | 'off';
  readonly keyScope: 'focus' | 'page';
}

const boards = numberIn(1, MAX_BOARDS, 1);

/** The tries that so many boards have, and may have. */
export const guessesFor = (count = 1): Setting<number> =>
  numberIn(1, mostGuesses(count), count + SPARE_GUESSES);

export const jordleSchema: Schema<JordleSettings> = {
  ...commonSchema,
  mode: choice('random', 'daily', 'list'),
  difficulty: choice('normal', 'hard', 'ultra'),
  date: text('YYYY-MM-DD', isDate),
  timeZone: text('an IANA zone', (timeZone) => Intl.DateTimeFormat('en', { timeZone })),
  startDate: text('YYYY-MM-DD', isDate),
  fallback: choice('none', 'built-in'),
  hints: numberIn(0, 99, 0),
  speak: flag,
  shareUrl: text(),
  answer: content(),
  words: content(),
  wordLength: numberIn(MIN_WORD_LENGTH, MAX_WORD_LENGTH, DEFAULT_WORD_LENGTH),
  wordLang: languageTag,
  maxGuesses: {
    ...guessesFor(1),
    beside: (given, preset) => guessesFor(boards.read(given.boards) ?? boards.read(preset?.boards)),
  },
  boards,
  adversary: flag,
  dictionary: choice('auto', 'on', 'off'),
  keyboard: keyboardSetting,
  accents: choice('ignore', 'required'),
  digraphs: choice('auto', 'on', 'off'),
  keyScope: choice('focus', 'page'),
};
