import type { ReactiveController } from 'lit';
import { ListCoach } from '../../../coach/coach.js';
import type { CoachOptions } from '../../../coach/types.js';
import type { Game } from '../../../core/jordle/game.js';
import type { Session } from '../session.js';
import { coachLists } from './lists.js';

/** One piece of the coach's work at a time. It is cancelled when the game moves on or leaves the page. */
export class Job implements ReactiveController {
  /** From 0 to 1 while it works. */
  progress?: number;
  readonly #session: Session;
  #running?: { game?: Game; stop: AbortController };

  constructor(session: Session) {
    this.#session = session;
    session.shell.host.addController(this);
  }

  hostUpdate(): void {
    if (this.#running?.game !== this.#session.game) this.cancel();
  }

  hostDisconnected(): void {
    this.cancel();
  }

  cancel(): void {
    this.#running?.stop.abort();
    this.#running = this.progress = undefined;
  }

  /**
   * Gives the work's result; `null` if no word fits; `undefined` if it was cancelled.
   * @param onlyCounts Work that chooses no guess is spared the reading of the guesses.
   */
  async run<T>(
    work: (coach: ListCoach, options: CoachOptions) => Promise<T>,
    onlyCounts = false,
  ): Promise<T | null | undefined> {
    const session = this.#session;
    const { shell, game, difficulty } = session;
    const stop = new AbortController();
    const { signal } = stop;
    const onProgress = (share: number): void => {
      // Each redraw costs the search a frame, so small steps wait.
      if (share - (this.progress ?? -1) < 0.1) return;
      this.progress = share;
      shell.update();
    };
    this.cancel();
    this.#running = { game, stop };
    onProgress(0);
    try {
      const { answers, guesses } = await coachLists(session, signal);
      // The coach is not kept, so its memory goes when the work ends.
      return await work(new ListCoach(answers, onlyCounts ? [] : guesses, (game as Game).alphabet), {
        difficulty,
        signal,
        onProgress,
      });
    } catch (error) {
      if (signal.aborted) return undefined;
      if (error instanceof RangeError) return null;
      throw error;
    } finally {
      if (!signal.aborted) this.cancel();
      shell.update();
    }
  }
}
