import { fingerprint } from '../../core/fingerprint.js';
import type { PuzzleSettings } from '../../core/games.js';
import type { Result } from '../../core/results/result.js';
import { isResult } from '../../core/results/result-code.js';
import { keep, readKept } from '../kept.js';

export type Status = 'begun' | 'done';

/** What is begun and done of one link's games. Each has its own key, so that two tabs lose nothing. */
export class Progress {
  readonly #prefix: string;

  constructor(code: string) {
    this.#prefix = `jordle-menu:${fingerprint(code)}`;
  }

  statusOf(puzzle: PuzzleSettings): Status | undefined {
    const kept = readKept(this.#keyOf(puzzle));
    if (kept === doneMark(puzzle)) return 'done';
    return kept ? 'begun' : undefined;
  }

  /** A game that is done stays so when it is played again. */
  begin(puzzle: PuzzleSettings): void {
    if (!this.statusOf(puzzle)) keep(this.#keyOf(puzzle), 'begun');
  }

  finish(puzzle: PuzzleSettings): void {
    keep(this.#keyOf(puzzle), doneMark(puzzle));
  }

  resultOf(puzzle: PuzzleSettings): Result | undefined {
    const kept = readKept(`${this.#keyOf(puzzle)}:result`);
    return isResult(kept) ? kept : undefined;
  }

  /** A game that was finished is not replaced by the start of the next. */
  keepResult(puzzle: PuzzleSettings, result: Result): void {
    if (result.completed || (result.total && !this.resultOf(puzzle)?.completed))
      keep(`${this.#keyOf(puzzle)}:result`, result);
  }

  #keyOf({ game }: PuzzleSettings): string {
    return `${this.#prefix}:${game}`;
  }
}

/** A daily word is done for that day only. */
function doneMark(puzzle: PuzzleSettings): string {
  if (puzzle.game !== 'jordle' || puzzle.mode !== 'daily' || puzzle.date) return 'done';
  return `done ${new Date().toLocaleDateString('en', { timeZone: puzzle.timeZone })}`;
}
