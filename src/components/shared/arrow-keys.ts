import type { GameHost } from './game-host.js';
import { moveFocusIn } from './roving-focus.js';

/** Moves about the on-screen keyboard. A tap never focuses a key, so most players do without this file. */
export default class ArrowKeys {
  readonly #game: { readonly host: GameHost };

  constructor(game: { readonly host: GameHost }) {
    this.#game = game;
  }

  press(key: string): void {
    const keyboard = this.#game.host.find('[part=keyboard]');
    if (keyboard) moveFocusIn(keyboard, key);
  }
}
