/** Runs an `import()` so that running it again after a failure really asks the network again. */
export async function importFresh<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    // Browsers remember a failed module by its URL, which they name in the error. A new query forgets it.
    const url = /\bhttps?:\S+/.exec(String(error))?.[0];
    if (!url) throw error;
    return (await import(/* @vite-ignore */ `${url.split('?')[0]}?retry=${Math.random()}`)) as T;
  }
}

/** Resolves once the page has painted, or soon where it does not paint at all. */
export const afterPaint = (): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, document.hidden ? 0 : 500);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });

/** Waits for saved data, but not for long: a slow store must not hold up the game. */
export const withTimeout = (work: Promise<unknown>): Promise<unknown> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, 700);
    void work.then(() => resolve(clearTimeout(timer)));
  });
