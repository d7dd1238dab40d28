import type { Verdict } from '../../core/answers/check-answer.js';
import type { Counts } from '../../core/flashcards/lesson.js';
import type { Exercise, Side, Turn } from '../../core/flashcards/state.js';
import type { Problem } from '../../platform/problem.js';

export type FlashcardsPhase = 'loading' | 'error' | 'welcome' | 'playing' | 'done';

/** The fields of the card in hand are `null` while there is none. */
export interface FlashcardsState {
  readonly phase: FlashcardsPhase;
  readonly exercise: Exercise | null;
  readonly ask: Side | null;
  readonly stage: Turn['stage'] | null;
  /** The text to answer from. It is empty if that is a picture or a sound alone. */
  readonly prompt: string | null;
  readonly options: readonly string[];
  /** There once the card shows it. */
  readonly answer: string | null;
  readonly verdict: Verdict | null;
  /** The cards that the lesson still has, the one in hand among them. */
  readonly left: number;
  readonly counts: Readonly<Counts>;
}

export interface FlashcardsEventMap {
  'flashcards-start': CustomEvent<{ words: number; resumed: boolean }>;
  'flashcards-answer': CustomEvent<{ word: string; given: string; verdict: Verdict }>;
  'flashcards-end': CustomEvent<{ words: number; missed: string[]; milliseconds: number }>;
  'flashcards-error': CustomEvent<Problem>;
  'flashcards-warning': CustomEvent<Problem>;
}

declare global {
  interface HTMLElementEventMap extends FlashcardsEventMap {}
  interface DocumentEventMap extends FlashcardsEventMap {}
}
