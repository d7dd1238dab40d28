import type { ReactiveController } from 'lit';
import { ListCoach } from '../../../coach/coach.js';
import { notesFile } from '../../../coach/notes.js';
import type { CoachOptions } from '../../../coach/types.js';
import { difficultyOf } from '../../../core/jordle/round.js';
import type { Round } from '../../../core/jordle/state.js';
import type { GameContext } from '../context.js';
import { coachLists } from './lists.js';

/** One piece of the coach's work at a time. It is cancelled when the game moves on or leaves the page. */
export class Job implements ReactiveController {
  /** From 0 to 1 while it works. */
  progress?: number;
  readonly #game: GameContext;
  #last?: { rows: Round['rows']; stop: AbortController; kept?: ListCoach };

  constructor(game: GameContext) {
    this.#game = game;
    game.host.element.addController(this);
  }

  hostUpdate(): void {
    if (this.#last?.rows !== this.#game.session?.state.round?.rows) this.cancel();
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
    const { host, session } = this.#game;
    const round = session?.state.round;
    if (!round) return undefined;
    const { rows, maxGuesses } = round;
    const alphabet = { ...round.alphabet, lang: session.rules.source.alphabet.lang };
    const difficulty = difficultyOf(round, session.rules);
    const stop = new AbortController();
    const { signal } = stop;
    const onProgress = (share: number): void => {
      // Each redraw costs the search a frame, so small steps wait.
      if (share - (this.progress ?? -1) < 0.1) return;
      this.progress = share;
      host.update();
    };
    let coach = this.#last?.rows === rows ? this.#last.kept : undefined;
    this.cancel();
    this.#last = { rows, stop };
    onProgress(0);
    try {
      coach ??= new ListCoach(
        ...(await coachLists(this.#game, session.rules, round, signal)),
        alphabet,
        (await host.needFile(notesFile(alphabet.lang))).default,
      );
      return await work(coach, { difficulty, maxGuesses, signal, onProgress });
    } catch (error) {
      if (signal.aborted) return undefined;
      if (error instanceof RangeError) return null;
      throw error;
    } finally {
      if (!signal.aborted) {
        this.cancel();
        if (keepsWords) this.#last = { rows, stop, kept: coach };
      }
      host.update();
    }
  }
}
