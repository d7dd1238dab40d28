import type { ReactiveController, ReactiveElement } from 'lit';

/** Knows whether the player can see the element, and updates it when that changes. */
export class Visibility implements ReactiveController {
  readonly #host: ReactiveElement;
  #inView = false;
  #connection?: AbortController;
  #observer?: IntersectionObserver;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The element is on a page whose tab is showing. */
  get isPresent(): boolean {
    return this.#host.isConnected && !this.#host.ownerDocument.hidden;
  }

  /** Also, half of it is on screen, or it fills half of the screen. */
  get isSeen(): boolean {
    return this.isPresent && this.#inView;
  }

  hostConnected(): void {
    const host = this.#host;
    this.#connection = new AbortController();
    host.ownerDocument.addEventListener('visibilitychange', () => host.requestUpdate(), this.#connection);
    this.#observer = new IntersectionObserver(
      (entries) => {
        const { intersectionRatio, intersectionRect } = entries[entries.length - 1];
        this.#inView = intersectionRatio >= 0.5 || intersectionRect.height > innerHeight / 2;
        host.requestUpdate();
      },
      { threshold: [0, 0.1, 0.2, 0.3, 0.4, 0.5] },
    );
    this.#observer.observe(host);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#observer?.disconnect();
    this.#inView = false;
  }
}
