import type { GameHost } from './game-host.js';
import { claimMove, moveFocusIn } from './roving-focus.js';

/** Moves about the on-screen keyboard. A tap never focuses a key, so most players do without this file. */
export default class ArrowKeys {
  /** The key that had the focus last, which is where Tab comes back to. */
  lastFocused?: string;
  readonly #game: { readonly host: GameHost };

  constructor(game: { readonly host: GameHost }) {
    this.#game = game;
    const { host } = game;
    const follow = (): void => {
      const key = host.find<HTMLButtonElement>('[part=keyboard] :focus');
      if (!key) return;
      this.lastFocused = key.value;
      host.update();
    };
    host.element.shadowRoot?.addEventListener('focusin', follow);
    follow();
  }

  press(event: KeyboardEvent): void {
    const keyboard = this.#game.host.find('[part=keyboard]');
    if (keyboard && claimMove(event)) moveFocusIn(keyboard, event.key);
  }
}
