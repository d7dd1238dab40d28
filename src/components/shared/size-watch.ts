/**
 * Tells of a box's size before it is painted, and again when it changes. Drawing anew may change that size, which
 * a plain ResizeObserver reports to the page as an error. So this looks away until the next frame.
 */
export class SizeWatch {
  readonly #observer: ResizeObserver;
  #target?: Element;
  #size = '';

  constructor(onSize: (size: ResizeObserverSize, target: Element) => void) {
    this.#observer = new ResizeObserver(([{ target, borderBoxSize }]) => {
      const [size] = borderBoxSize;
      const before = this.#size;
      this.#size = `${size.inlineSize} ${size.blockSize}`;
      if (this.#size === before) return;
      this.#observeFromNextFrame();
      onSize(size, target);
    });
  }

  /** Watches this box from now on, or none. */
  watch(target: Element | undefined): void {
    if (target === this.#target) return;
    this.#target = target;
    this.#size = '';
    this.#observeFromNextFrame();
  }

  #observeFromNextFrame(): void {
    this.#observer.disconnect();
    // The border box, which a scroll bar does not change.
    requestAnimationFrame(() => this.#target && this.#observer.observe(this.#target, { box: 'border-box' }));
  }
}
