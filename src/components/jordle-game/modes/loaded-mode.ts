import type { Mode } from '../../../core/jordle/state.js';
import type { PuzzleProblem } from '../../../platform/problem.js';
import type { JordleSession } from '../context.js';

/** What a daily game needs from the page, besides its rules. */
export interface DailyPage {
  /** The real date now. */
  today(): string;
  /** Tells the session the date, now and as each minute turns, until `stopWatching`. */
  watchDate(): void;
  stopWatching(): void;
  /** What to show on a day without a puzzle. */
  readonly findProblem: (session: JordleSession) => PuzzleProblem | undefined;
  /** Warns the page if the list has no word for today. */
  warnOfGap(session: JordleSession): void;
}

/** A mode's rules, with what the page adds to them. */
export interface LoadedMode {
  readonly mode: Mode;
  /** Draws the line above the grid. */
  readonly caption?: (session: JordleSession) => unknown;
  readonly daily?: DailyPage;
}

export type LoadedDaily = LoadedMode & { readonly daily: DailyPage };
