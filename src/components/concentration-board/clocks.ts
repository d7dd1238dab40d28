import { Stopwatch } from '../shared/stopwatch.js';
import { Visibility } from '../shared/visibility.js';
import type { BoardContext } from './context.js';

/** Times the preview, the game and a wrong pair, and tells the session when one runs out. */
export class Clocks {
  readonly preview = new Stopwatch();
  readonly play = new Stopwatch();
  readonly miss = new Stopwatch();
  readonly #game: BoardContext;
  readonly #visibility: Visibility;

  constructor(game: BoardContext) {
    this.#game = game;
    this.#visibility = new Visibility(game.host.element);
  }

  get elapsed(): number {
    return Math.round(this.play.elapsed);
  }

  /** In milliseconds. */
  get previewLeft(): number {
    return this.#game.host.settings.previewSeconds * 1000 - this.preview.elapsed;
  }

  /** The preview runs only while it is seen; the game's time, only while its tab is showing. */
  run(): void {
    const { phase, host, session, own, missSeconds } = this.#game;
    const { preview, play, miss } = this;
    const update = (): void => host.update();
    if (phase === 'preview' && this.#visibility.isSeen && !own?.hasUnseenCards && !this.#isCovered)
      preview.runUntil(preview.elapsed + (this.previewLeft % 1000), update);
    else preview.stop();

    const isPlaying = phase === 'playing' && this.#visibility.isPresent;
    if (isPlaying) play.runUntil((Math.floor(play.elapsed / 1000) + 1) * 1000, update);
    else play.stop();

    if (isPlaying && session?.state.board.up.length === 2 && missSeconds !== undefined)
      miss.runUntil(missSeconds * 1000, () => session.dispatch({ type: 'closeMiss' }));
    else miss.stop();
  }

  /** Whether the menu, a panel or the help is open. */
  get #isCovered(): boolean {
    const { host } = this.#game;
    return Boolean(
      host.find('dialog, [aria-expanded=true]') ??
      host.find<HTMLElementTagNameMap['instructions-dialog']>('instructions-dialog')?.open,
    );
  }
}
