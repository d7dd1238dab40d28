/** Counts time only while it runs, and calls back when a given reading is reached. */
export class Stopwatch {
  #banked = 0;
  #since?: number;
  #alarm?: ReturnType<typeof setTimeout>;

  get elapsed(): number {
    return this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since);
  }

  /** Runs on, and calls back once at `reading`. This replaces any earlier call-back. */
  runUntil(reading: number, callback: () => void): void {
    this.stop();
    this.#since = performance.now();
    this.#alarm = setTimeout(callback, Math.ceil(reading - this.#banked));
  }

  stop(): void {
    clearTimeout(this.#alarm);
    this.#banked = this.elapsed;
    this.#since = undefined;
  }

  reset(reading = 0): void {
    this.stop();
    this.#banked = reading;
  }
}
