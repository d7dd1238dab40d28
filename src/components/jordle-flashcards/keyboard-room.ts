import type { ReactiveController } from 'lit';
import type { GameHost } from '../shared/game-host.js';

/** Fits a game into what a phone's own keyboard leaves of the screen, while its field has the focus. */
export class KeyboardRoom implements ReactiveController {
  /** In pixels; `undefined` while the whole game has room. */
  height?: number;
  readonly #host: GameHost;
  #connection?: AbortController;

  constructor(host: GameHost) {
    this.#host = host;
    host.element.addController(this);
  }

  hostConnected(): void {
    const { element } = this.#host;
    this.#connection = new AbortController();
    element.ownerDocument.defaultView?.visualViewport?.addEventListener(
      'resize',
      this.#measure,
      this.#connection,
    );
    element.addEventListener('focusin', this.#measure, this.#connection);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  readonly #measure = (): void => {
    const { element } = this.#host;
    const viewport = element.ownerDocument.defaultView?.visualViewport;
    // A pinch makes the viewport smaller too, which the scale undoes.
    const room = viewport ? Math.floor(viewport.height * viewport.scale) : Infinity;
    const isTyping = element.shadowRoot?.activeElement?.matches('[part=field]');
    const height = (isTyping || this.height) && room < element.offsetHeight ? room : undefined;
    if (height === this.height) return;
    this.height = height;
    this.#host.update();
    if (height)
      void element.updateComplete.then(() => this.#host.find('.frame')?.scrollIntoView({ block: 'start' }));
  };
}
