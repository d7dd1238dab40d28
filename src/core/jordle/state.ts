import type { Tile } from '../language/alphabet.js';
import type { Lineage } from '../saves/further-on.js';
import type { Part } from '../saves/record.js';
import type { SaveContext } from '../saves/saved-form.js';
import type { Outcome } from '../session.js';
import type { Breach, Clue, Difficulty } from './difficulty.js';
import type { Series } from './daily.js';
import type { Grid, Refusal, ScoredRow } from './grid.js';
import type { Repeats } from './marks.js';
import type { ListResult, PlayedWord, Puzzle, PuzzleKind, SavedSpelling, WordSource } from './puzzle.js';
import type { Result } from './statistics.js';

/** What the coach has said about the rows so far. */
export interface Advice {
  /** The number of words that still fit. */
  readonly count?: number;
  readonly word?: string;
}

/** One word, from its empty grid to its end. */
export interface Round extends Grid, Required<Lineage> {
  /** Names the game and its result: a dated puzzle's date, or else text that no other game has. */
  readonly id: string;
  readonly puzzle: Puzzle;
  /** The row being typed. */
  readonly draft: readonly Tile[];
  readonly hints: number;
  /** The places, counted from 0, whose letters hints have shown. */
  readonly revealed?: readonly number[];
  /** Lasts until the next guess. */
  readonly advice?: Advice;
  /** Fixed by the first guess. */
  readonly difficulty?: Difficulty;
  /** It did not end by its rows: it was given up, or finished on another device. */
  readonly isConcluded?: boolean;
  /** Whether its `start` event has been sent. */
  readonly hasStarted?: boolean;
}

/** The whole state of the word game. */
export interface Play {
  /** There is none on a day without a puzzle. */
  readonly round?: Round;
  /** The real date, in a daily game. Empty in other modes. */
  readonly today: string;
  /** The latest date that it has seen. Where clocks go back across midnight, the date does too; the word must not. */
  readonly latest?: string;
  /** Random text. With `dealt`, the number of rounds so far, it names a new line of rounds. */
  readonly name: string;
  readonly dealt: number;
}

/** A round as it is stored. docs/stored-formats.md describes the fields. */
export interface SavedRound extends Lineage, SavedSpelling {
  readonly at: number;
  readonly id: string;
  readonly kind: PuzzleKind;
  /** The answer's fingerprint, so that guesses are never replayed against another word. */
  readonly answer: string;
  readonly difficulty?: Difficulty;
  readonly revealed?: readonly number[];
  readonly advice?: Advice;
  readonly over?: boolean;
  /** Once an own daily is over: its list's name and its word, which an editor may yet change. */
  readonly origin?: string;
  readonly word?: string;
  readonly seed?: string;
  readonly turn?: number;
  readonly results?: readonly PlayedWord[];
  /** Time played on this word, and on those of its list before it. */
  readonly milliseconds?: number;
}

export type SavedContext = SaveContext<Result, SavedRound>;

export type Edit = { readonly type: 'type'; readonly text: string } | { readonly type: 'erase' };

/** Plays a word, or without one the row being typed. */
export type Submit = { readonly type: 'submit'; readonly word?: string };

/** Spends a hint on a letter's place, or on the coach's advice. */
export type UseHint = { readonly type: 'hint'; readonly place?: number; readonly advice?: Advice };

/** Offers a saved round. `now` is in milliseconds since 1970. */
export type Restore = { readonly type: 'restore'; readonly saved: SavedRound; readonly now: number };

/** Tells a daily game the date. `wasAway`: the player has not been looking at the page. */
export type NewDay = { readonly type: 'newDay'; readonly today: string; readonly wasAway: boolean };

export type OpenDay = { readonly type: 'openDay'; readonly date: string };

export type Action =
  | Edit
  | Submit
  | UseHint
  | Restore
  | NewDay
  | { readonly type: 'start' | 'restart' | 'next' }
  /** Ends the round without a guess. `isRecorded`: the statistics already hold it, so the player is not giving up. */
  | { readonly type: 'conclude'; readonly phase: 'won' | 'lost'; readonly isRecorded?: boolean }
  | OpenDay;

export type GameEvent =
  /** Another puzzle, or none, has come. `isAsked`: the player asked for it. */
  | { readonly type: 'deal'; readonly isAsked: boolean }
  /** `resume`: a saved round was taken up. `due`: it was played ahead of its day, and counts from now. */
  | { readonly type: 'start' | 'hint' | 'end' | 'giveUp' | 'resume' | 'due' | 'day' }
  | { readonly type: 'guess'; readonly row: ScoredRow }
  | { readonly type: 'refused'; readonly guess: string; readonly refusal: Refusal }
  | { readonly type: 'listEnd'; readonly results: readonly ListResult[] };

/** What a mode with dates adds. Each `today` is the real date. */
export interface Calendar {
  readonly series: Series;
  /** The date that the page has put in today's place, if it has. */
  readonly pinned?: string;
  on(date: string, today: string): Puzzle | undefined;
  /** The last date before this one on which a player had to play to keep a streak. */
  lastDue(date: string, record: SavedContext['record']): string | undefined;
  /** The rules of a new day, and of a day that the player opens. `deal` puts another puzzle in play. */
  turn(
    play: Play,
    action: NewDay | OpenDay,
    deal: (play: Play, puzzle: Puzzle | undefined, isAsked: boolean) => Outcome<Play, GameEvent>,
  ): Outcome<Play, GameEvent> | undefined;
  /** What to save besides the round. */
  save(play: Play, context: SavedContext): Part<Result, SavedRound>;
  /** Takes the place of `offer(the puzzle in play)`, which gives the action that offers a puzzle's saved round. */
  restore(play: Play, context: SavedContext, offer: (puzzle?: Puzzle) => Action[]): Action[];
}

/** Which puzzle comes when. All of it is pure. */
export interface Mode {
  first(today: string): Puzzle | undefined;
  restart(last: Puzzle, today: string): Puzzle;
  /** The puzzle to go on with, given a saved round; `undefined` to leave that round alone. */
  resume(action: Restore, play: Play): Puzzle | undefined;
  /** In a list: the puzzle after a round that is over, if there is one, and the results up to it. */
  after?(round: Round): { readonly next?: Puzzle; readonly results: readonly ListResult[] };
  readonly calendar?: Calendar;
}

export interface Rules {
  readonly source: WordSource;
  readonly mode: Mode;
  readonly maxGuesses: number;
  readonly repeats?: Repeats;
  readonly seed?: string;
  /** Hints allowed in a round. */
  readonly hints: number;
  /** For a round that has no guess yet. */
  readonly difficulty: Difficulty;
  readonly isWord?: (folded: string) => boolean;
  /** Passed in, so that a page loads the rules of hard and ultra only to play them. */
  readonly findBreach?: (clue: Clue, guess: readonly string[], difficulty: Difficulty) => Breach | undefined;
}
