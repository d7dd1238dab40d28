import type { ReactiveController } from 'lit';
import type { GameHost } from '../game-host.js';
import { Stopwatch } from '../stopwatch.js';

/** Times a game while its tab is showing, and has it drawn once a second. */
export class Timer implements ReactiveController {
  readonly #host: GameHost;
  readonly #isPlaying: () => boolean;
  readonly #onPause: (milliseconds: number) => void;
  readonly #stopwatch = new Stopwatch();
  #connection?: AbortController;

  /** @param onPause Hears the time when the player leaves the tab, so that it can be saved. */
  constructor(host: GameHost, isPlaying: () => boolean, onPause: (milliseconds: number) => void) {
    this.#host = host;
    this.#isPlaying = isPlaying;
    this.#onPause = onPause;
    host.element.addController(this);
  }

  get elapsed(): number {
    return Math.round(this.#stopwatch.elapsed);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const page = this.#host.element.ownerDocument;
    page.addEventListener(
      'visibilitychange',
      () => (page.hidden ? this.#pause() : this.run()),
      this.#connection,
    );
    this.#host.update();
  }

  /** Saves nothing: a page that removes its game may be about to erase its record. */
  hostDisconnected(): void {
    this.#connection?.abort();
    this.#stopwatch.stop();
  }

  run(): void {
    const { element } = this.#host;
    if (this.#isPlaying() && element.isConnected && !element.ownerDocument.hidden)
      this.#stopwatch.runUntil((Math.floor(this.elapsed / 1000) + 1) * 1000, () => this.#host.update());
    else this.#stopwatch.stop();
  }

  reset(milliseconds?: number): void {
    this.#stopwatch.reset(milliseconds);
  }

  #pause(): void {
    this.#stopwatch.stop();
    if (this.#isPlaying()) this.#onPause(this.elapsed);
  }
}
