import { moveFocusIn } from '../shared/roving-focus.js';
import type { GameContext } from './context.js';

/** Moves about the on-screen keyboard. A tap never focuses a key, so most players do without this file. */
export default class ArrowKeys {
  readonly #game: GameContext;

  constructor(game: GameContext) {
    this.#game = game;
  }

  press(key: string): void {
    const keyboard = this.#game.host.find('[part=keyboard]');
    if (keyboard) moveFocusIn(keyboard, key);
  }
}
