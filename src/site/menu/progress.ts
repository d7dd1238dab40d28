import { fingerprint } from '../../core/fingerprint.js';
import type { PuzzleSettings } from '../../core/games.js';
import type { Result } from '../../core/results/result.js';
import { isResult } from '../../core/results/result-code.js';
import { keep, type KeptStore, readKept } from '../kept.js';

export type Status = 'begun' | 'done';

/** What is begun and done of one link's games. Each has its own key, so that two tabs lose nothing. */
export class Progress {
  readonly #prefix: string;
  readonly #store?: KeptStore;

  constructor(code: string, store?: KeptStore) {
    this.#store = store;
    this.#prefix = `jordle-menu:${fingerprint(code)}`;
  }

  statusOf(puzzle: PuzzleSettings): Status | undefined {
    const kept = readKept(this.#keyOf(puzzle), this.#store);
    if (kept === doneMark(puzzle)) return 'done';
    return kept ? 'begun' : undefined;
  }

  /** A game that is done stays so when it is played again. */
  begin(puzzle: PuzzleSettings): void {
    if (!this.statusOf(puzzle)) keep(this.#keyOf(puzzle), 'begun', this.#store);
  }

  finish(puzzle: PuzzleSettings): void {
    keep(this.#keyOf(puzzle), doneMark(puzzle), this.#store);
  }

  resultOf(puzzle: PuzzleSettings): Result | undefined {
    const kept = readKept(`${this.#keyOf(puzzle)}:result`, this.#store);
    return isResult(kept) ? kept : undefined;
  }

  /** A game that was only opened has none, and one that was finished is not replaced by the start of the next. */
  keepResult(puzzle: PuzzleSettings, result: Result): void {
    // A page with its own store takes the results itself, and has no room for a second copy.
    if (this.#store) return;
    if (result.completed || (result.items.length && !this.resultOf(puzzle)?.completed))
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
