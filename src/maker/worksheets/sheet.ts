// What every kind of worksheet is given, and what it gives back.
import type { PuzzleSettings } from '../../core/games.js';
import type { PupilLanguage } from './pupil-language.js';

export type Version = 'A' | 'B';

export type Question = 'word' | 'meaning' | 'spelling' | 'dictation';

export interface SheetOptions {
  /** What a test asks for. */
  readonly question: Question;
  /** Mixed cards for Concentration, or flashcards with a word and its clue on either side of a fold. */
  readonly cards: 'pairs' | 'folded';
  readonly hasLargeCards: boolean;
}

export interface SheetRequest extends SheetOptions {
  readonly puzzle: PuzzleSettings;
  readonly version: Version;
  readonly language: PupilLanguage;
  readonly signal: AbortSignal;
}

/** One version of a worksheet. */
export interface Sheet {
  readonly version: Version;
  /** Such as "Crossword", in the pupils' language. */
  readonly name: string;
  readonly instruction: string;
  /** Each starts on a new page, under the title. None if no row suits the sheet. */
  readonly parts: readonly unknown[];
  readonly key: unknown;
  /** For the teacher: what is not on the sheet. */
  readonly warnings: readonly string[];
}
