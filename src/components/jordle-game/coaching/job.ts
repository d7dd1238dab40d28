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
  #last?: { game?: Game; stop: AbortController; kept?: ListCoach };

  constructor(session: Session) {
    this.#session = session;
    session.shell.host.addController(this);
  }

  hostUpdate(): void {
    if (this.#last?.game !== this.#session.game) this.cancel();
  }

  hostDisconnected(): void {
    this.cancel();
  }

  cancel(): void {
    this.#last?.stop.abort();
    this.#last = this.progress = undefined;
  }

  /**
   * Gives the work's result; `null` if no word fits; `undefined` if it was cancelled.
   * @param keepsWords Keeps the words as the coach read them for the next work, if that comes before a guess.
   */
  async run<T>(
    work: (coach: ListCoach, options: CoachOptions) => Promise<T>,
    keepsWords = false,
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
    let coach = this.#last?.game === game ? this.#last?.kept : undefined;
    this.cancel();
    this.#last = { game, stop };
    onProgress(0);
    try {
      coach ??= new ListCoach(...(await coachLists(session, signal)), (game as Game).alphabet);
      return await work(coach, { difficulty, signal, onProgress });
    } catch (error) {
      if (signal.aborted) return undefined;
      if (error instanceof RangeError) return null;
      throw error;
    } finally {
      if (!signal.aborted) {
        this.cancel();
        if (keepsWords) this.#last = { game, stop, kept: coach };
      }
      shell.update();
    }
  }
}
