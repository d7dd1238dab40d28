import type { Verdict } from '../answers/check-answer.js';
import type { Entry } from '../lists/entry.js';
import type { Lineage } from '../saves/further-on.js';
import type { FlashcardSettings } from './settings.js';

/** What the player must give. */
export type Side = 'word' | 'clue';

/** How a word is met. `see` only shows it. */
export type Exercise = 'see' | 'flip' | 'choose' | 'type' | 'listen';

export interface Card {
  /** What is judged: the word without its brackets, with its other forms. */
  readonly entry: Entry;
  /** The word as its list has it. */
  readonly written: string;
  /** Its clue in words; empty if it has none. */
  readonly clue: string;
}

/** A list, ready to be learnt. Cards are named by their place in it. */
export interface Deck {
  readonly size: number;
  /** Tells it from other lists. */
  readonly name: string;
  card(card: number): Card;
  /** What a card's history is kept under. */
  keyOf(card: number): string;
  /** @param isHeard The word was given by its sound alone, so that another with the same clue will not do. */
  judge(card: number, side: Side, text: string, isHeard: boolean): Verdict;
  /** The card, and up to three that are surely wrong, in an order that the seed decides. */
  optionsFor(card: number, side: Side, seed: string): number[];
}

/** How well a word went on one day, as FSRS counts: 1 missed, 2 only picked from options, 3 recalled. */
export type Grade = 1 | 2 | 3;

/** Where a word that has been practised stands. */
export interface Standing {
  readonly isKnown: boolean;
  /** The date from which it is due. */
  readonly due: string;
}

/** One word of a lesson. */
export interface Item {
  readonly card: number;
  readonly attempts: number;
  /** The times that its clue was asked for, in place of its sound. */
  readonly hints: number;
  /** The wrong answers. An empty one is "I don't know". */
  readonly wrong: readonly string[];
  /** There from its first mistake, or else from its last exercise. */
  readonly review?: { readonly date: string; readonly grade: Grade };
}

export interface Task {
  /** Its place among the lesson's items. */
  readonly item: number;
  readonly exercise: Exercise;
  readonly side: Side;
}

/** What has happened to the card in hand. */
export interface Turn {
  /** `correcting`: a wrong answer has to be typed rightly. `answered`: the next card may come. */
  readonly stage: 'asking' | 'turned' | 'correcting' | 'answered';
  readonly verdict?: Verdict;
  /** The latest text that was given. */
  readonly given?: string;
  /** A correction has failed too, so the player may go on without. */
  readonly maySkip?: boolean;
  /** A word that was to be heard has its clue shown. */
  readonly isPrompted?: boolean;
}

/** The whole state of the flashcards: one lesson. */
export interface Lesson extends Required<Lineage> {
  readonly seed: string;
  readonly items: readonly Item[];
  /** What is left. The first is the card in hand. */
  readonly queue: readonly Task[];
  readonly turn: Turn;
  /** The tasks that are behind. */
  readonly done: number;
  /** The moves that were worth saving. */
  readonly changes: number;
  readonly milliseconds: number;
  /** When the last move was made, since 1970. */
  readonly movedAt: number;
  /** Why it has these words, where that is not the usual reason: nothing was due, or they were missed. */
  readonly reason?: 'extra' | 'missed';
  readonly hasStarted?: boolean;
}

/** A lesson as it is stored. docs/stored-formats.md describes the fields. */
export interface SavedLesson extends Lesson {
  readonly at: number;
}

export interface Rules extends Pick<FlashcardSettings, 'mode' | 'ask' | 'shuffle'> {
  readonly deck: Deck;
  /** Tells this list and these settings from others. */
  readonly name: string;
  /** The list is what was missed in another game, so every word is taken, due or not. */
  readonly isPractice?: boolean;
  /** The time since 1970, and the player's date. */
  readonly now: number;
  readonly today: string;
  /** `undefined` for a new word. */
  standingOf(card: number): Standing | undefined;
}

export type Action =
  /** `plan`: more is now known of the words. `next` also turns a card over. */
  | { readonly type: 'start' | 'plan' | 'next' }
  /** Empty text is "I don't know". */
  | { readonly type: 'answer'; readonly text: string }
  /** What the player says of a card that was turned over. */
  | { readonly type: 'grade'; readonly knew: boolean }
  | { readonly type: 'prompt'; readonly isAsked: boolean }
  | { readonly type: 'restart'; readonly seed: string; readonly onlyMissed?: boolean }
  | { readonly type: 'restore'; readonly saved: SavedLesson };

export type LessonEvent =
  /** `change`: there is something new to save. `card`: another card is in hand. */
  | { readonly type: 'start' | 'change' | 'card' | 'end' }
  | { readonly type: 'answer'; readonly card: number; readonly given: string; readonly verdict: Verdict };
