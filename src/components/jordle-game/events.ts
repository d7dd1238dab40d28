import type { Row } from '../../core/jordle/row.js';
import type { InvalidReason } from '../../core/jordle/invalid-guess.js';
import type { ListResult, PuzzleIdentity } from '../../core/jordle/puzzle.js';
import type { Statistics } from '../../core/jordle/statistics.js';
import type { Problem } from '../../platform/problem.js';

export type JordlePhase = 'loading' | 'error' | 'welcome' | 'playing' | 'won' | 'lost';

export interface JordleState extends Partial<PuzzleIdentity> {
  readonly phase: JordlePhase;
  readonly rows: readonly Row[];
  readonly draft: string;
  /** Only once the game is over. */
  readonly answer?: string;
  /** With several boards, once the game is over. `answer` is the first. */
  readonly answers?: readonly string[];
}

export interface JordleEventMap {
  'jordle-start': CustomEvent<PuzzleIdentity & { wordLength: number; maxGuesses: number; resumed: boolean }>;
  'jordle-guess': CustomEvent<{ guess: string; marks: string; boards?: Row['boards']; row: number }>;
  'jordle-invalid': CustomEvent<{ guess: string; reason: Exclude<InvalidReason, 'closed'>; message: string }>;
  'jordle-end': CustomEvent<
    PuzzleIdentity & {
      won: boolean;
      answer: string;
      answers?: readonly string[];
      rows: readonly Row[];
      stats?: Statistics;
    }
  >;
  'jordle-hint': CustomEvent<{ used: number }>;
  'jordle-share': CustomEvent<{ text: string }>;
  'jordle-list-end': CustomEvent<{ results: readonly ListResult[] }>;
  'jordle-error': CustomEvent<Problem>;
  'jordle-warning': CustomEvent<Problem>;
}

declare global {
  interface HTMLElementEventMap extends JordleEventMap {}
  interface DocumentEventMap extends JordleEventMap {}
}
