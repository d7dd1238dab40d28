import type { ReactiveController } from 'lit';
import type { GameHost } from './game-host.js';
import { claimMove, moveFocusIn } from './roving-focus.js';

/** Moves about the on-screen keyboard. A tap never focuses a key, so most players do without this file. */
export default class ArrowKeys implements ReactiveController {
  readonly #host: GameHost;
  /** The key that had the focus last, which is where Tab comes back to. */
  #lastFocused?: string;

  constructor({ host }: { readonly host: GameHost }) {
    this.#host = host;
    host.element.addController(this);
    host.element.shadowRoot?.addEventListener('focusin', () => this.hostUpdated());
  }

  hostUpdated(): void {
    const keys = [...(this.#host.find('[part=keyboard]')?.querySelectorAll('button') ?? [])];
    this.#lastFocused = keys.find((key) => key.matches(':focus'))?.value ?? this.#lastFocused;
    const tabStop = keys.find(({ value }) => value === this.#lastFocused) ?? keys[0];
    for (const key of keys) {
      const tabIndex = key === tabStop ? 0 : -1;
      if (key.tabIndex !== tabIndex) key.tabIndex = tabIndex;
    }
  }

  press(event: KeyboardEvent): void {
    const keyboard = this.#host.find('[part=keyboard]');
    if (keyboard && claimMove(event)) moveFocusIn(keyboard, event.key);
  }
}
