import { Stopwatch } from '../shared/stopwatch.js';
import { Visibility } from '../shared/visibility.js';
import type { BoardContext } from './context.js';

/** Times the preview, the game and a wrong pair, and tells the session when one runs out. */
export class Clocks {
  readonly #game: BoardContext;
  readonly #visibility: Visibility;
  /** Times the preview, then the game. */
  readonly #main = new Stopwatch();
  readonly #miss = new Stopwatch();

  constructor(game: BoardContext) {
    this.#game = game;
    this.#visibility = new Visibility(game.host.element);
  }

  get elapsed(): number {
    return Math.round(this.#main.elapsed);
  }

  /** In milliseconds. */
  get previewLeft(): number {
    return this.#game.host.settings.previewSeconds * 1000 - this.#main.elapsed;
  }

  reset(milliseconds: number): void {
    this.#main.reset(milliseconds);
  }

  resetMiss(): void {
    this.#miss.reset();
  }

  /** The preview runs only while it is seen; the game's time, only while its tab is showing. */
  run(): void {
    const { phase, host, session } = this.#game;
    const main = this.#main;
    const update = (): void => host.update();
    const isPlaying = phase === 'playing' && this.#visibility.isPresent;
    if (phase === 'preview' && this.#visibility.isSeen && !this.#isHelpOpen) {
      main.runUntil(main.elapsed + (this.previewLeft % 1000), update);
    } else if (isPlaying) main.runUntil((Math.floor(main.elapsed / 1000) + 1) * 1000, update);
    else main.stop();

    if (isPlaying && session?.state.board.up.length === 2)
      this.#miss.runUntil(host.settings.missSeconds * 1000, () => session.dispatch({ type: 'closeMiss' }));
    else this.#miss.stop();
  }

  get #isHelpOpen(): boolean {
    return Boolean(
      this.#game.host.find<HTMLElementTagNameMap['instructions-dialog']>('instructions-dialog')?.open,
    );
  }
}
