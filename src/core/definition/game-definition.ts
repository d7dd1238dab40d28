import type { ColorName } from '../colors.js';
import type { Alphabet } from '../language/alphabet.js';
import type { Entry } from '../lists/entry.js';
import type { ListRules } from '../lists/rules.js';
import type { Setting } from '../settings.js';
import type { Field, Form } from './form.js';
import type { formMessages } from './form-messages.js';

/**
 * All that puzzle codes, lists, the player and the maker know of a game.
 * `Puzzle` is what its codes hold.
 */
export interface GameDefinition<Puzzle> {
  readonly tag: string;
  /** In English. A puzzle without a heading has this name. */
  readonly title: string;
  /** The key of that name among the games' messages. */
  readonly titleKey: 'jordle' | 'concentration' | 'crossword' | 'wordSearch' | 'flashcards';
  readonly schema: Readonly<Record<string, Setting<unknown>>>;
  readonly code: CodeDefinition;
  readonly list: ListDefinition<Puzzle>;
  readonly page: PageDefinition<Puzzle>;
  readonly maker: MakerDefinition<Puzzle>;
}

export interface CodeDefinition {
  /** The settings that a code may carry, after the common ones. Their order is part of a code's text. */
  readonly settings: readonly string[];
  /** Checks to use in place of the schema's, for settings that the element takes on trust. */
  readonly stricter: Readonly<Partial<Record<string, Setting<unknown>>>>;
}

/** A row of the maker's list, with the picture that was added to it, as a data URL. */
export interface ListRow extends Entry {
  readonly picture?: string;
}

export interface ListDefinition<Puzzle> {
  /** The setting that holds the list. */
  readonly setting: string;
  readonly rules: ListRules;
  /** The value of that setting, for the maker's rows. */
  readonly toSetting: (rows: readonly ListRow[]) => unknown[];
  /** The way back: a puzzle as its list, and its other settings. */
  readonly fromPuzzle: (puzzle: Puzzle) => { list?: string | readonly ListRow[]; settings: object };
}

/** A built-in word list. Dates and seeds draw from its frozen answers. */
export interface WordsNeeded {
  readonly lang: string;
  readonly length: number;
  readonly isFrozen: boolean;
}

/** Passed in, so that players do not download the alphabets with the table of games. */
export type FindAlphabet = (words: readonly string[], lang?: string, digraphs?: boolean) => Alphabet;

/** The game alone on a page: in play.html, or in the maker's one file. */
export interface PageDefinition<Puzzle> {
  /** It takes the keys of the whole page, with `key-scope="page"`. */
  readonly takesKeys?: boolean;
  /** Its finish screen offers "Challenge a friend". */
  readonly offersChallenge?: boolean;
  /** Links that have the same title keep their saved games apart if this differs. */
  readonly saveGroup?: (puzzle: Puzzle) => string;
  /** The built-in words to bring along where nothing can be downloaded. */
  readonly wordsNeeded?: (puzzle: Puzzle, findAlphabet: FindAlphabet) => WordsNeeded[];
}

export interface MakerDefinition<Puzzle> {
  /** The key of what stands under the title, where a game is chosen. */
  readonly summary: keyof typeof formMessages;
  /** `false` stands for a field that does not apply now. */
  readonly fields: (form: Form) => (Field | false)[];
  /** Settings that have no field, but that stay when a code with them is opened. */
  readonly keptSettings: readonly string[];
  /** The colours of its own pieces. Buttons, background and text are common. */
  readonly colors: readonly ColorName[];
  /** For a game that can play one row a day: on the row's date, or counted from `startDate`. */
  readonly daily?: {
    /** The value of `mode` that does so. */
    readonly mode: string;
    /** A day for the preview to show, if there is no puzzle today. */
    readonly dayToShow: (puzzle: Puzzle, entries: readonly Entry[], today: string) => string | undefined;
  };
}
