/** Long work as a generator. It yields often, with how far it has come from 0 to 1 where it knows. */
export type Work<T> = Generator<number | undefined, T, undefined>;

export interface WorkOptions {
  /** Cancels the work; the promise then rejects with the signal's reason. */
  readonly signal?: { throwIfAborted(): void };
  /** Called between slices, with a share from 0 to 1 that never falls. */
  readonly onProgress?: (share: number) => void;
}

/** Far enough below the 50 ms of a long task for a slow phone and a collection. */
const SLICE_MS = 12;

const timers = globalThis as unknown as {
  setImmediate?: (callback: () => void) => unknown;
  scheduler?: { postTask(callback: () => void): unknown };
  setTimeout: (callback: () => void) => unknown;
};

/** Chained timeouts are held to 4 ms, so they come last. */
const nextTask = (): Promise<void> =>
  new Promise(
    (resolve) => timers.scheduler?.postTask(resolve) ?? (timers.setImmediate ?? timers.setTimeout)(resolve),
  );

/** Runs work on this thread in short slices. Many host pages forbid workers. */
export async function runInSlices<T>(work: Work<T>, { signal, onProgress }: WorkOptions): Promise<T> {
  let share = 0;
  for (;;) {
    await nextTask();
    signal?.throwIfAborted();
    const end = Date.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) {
        onProgress?.(1);
        return step.value;
      }
      share = Math.min(1, Math.max(share, step.value ?? 0));
    } while (Date.now() < end);
    onProgress?.(share);
  }
}

/** Makes some work count for one stretch of a larger whole. */
export function* within<T>(from: number, to: number, work: Work<T>): Work<T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    yield from + (to - from) * (step.value ?? 0);
  }
}
