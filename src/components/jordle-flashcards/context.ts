import type { Comparison } from '../../core/flashcards/compare.js';
import type { Counts } from '../../core/flashcards/lesson.js';
import type { FlashcardSettings } from '../../core/flashcards/settings.js';
import type { Action, Card, Deck, Lesson, LessonEvent, Rules, Side } from '../../core/flashcards/state.js';
import type { Session } from '../../core/session.js';
import type { flashcardMessages } from '../../i18n/en/flashcards.js';
import type { Translate } from '../../i18n/format.js';
import type { GameHost } from '../shared/game-host.js';
import type { Media } from '../shared/media.js';
import type { Speaker } from '../shared/speaker.js';
import type { FlashcardsPhase } from './events.js';

export type LessonSession = Session<Lesson, Action, Rules, LessonEvent>;

/** A deck, with what its lazy file works out for the screen. */
export interface ShownDeck extends Deck {
  /** The words are the built-in ones, which have no order worth keeping. */
  readonly isBuiltIn: boolean;
  compare(card: Card, side: Side, given: string): Comparison;
  lettersFor(side: Side): readonly string[];
  anagramOf(card: Card): string;
}

/** What views and lazy files get of the flashcards. */
export interface FlashcardsContext {
  readonly host: GameHost<FlashcardSettings>;
  readonly t: Translate<typeof flashcardMessages>;
  readonly phase: FlashcardsPhase;
  readonly session: LessonSession | undefined;
  /** There whenever the session is. */
  readonly deck: ShownDeck | undefined;
  readonly wordLang: string;
  readonly media: Media;
  readonly speaker: Speaker;
  readonly progress: { readonly counts: Counts; readonly next?: string };
  readonly seriesName: string;
  readonly puzzleSettings: readonly string[];
  act(action: Action): readonly LessonEvent[];
  restart(onlyMissed?: boolean): void;
}
