import { registry } from './registry.js';
import { ANSWER_MS } from './waiting.js';
import { withTimeout } from './with-timeout.js';

/** Browsers remember a failed module by its URL, which they name in the error. A new query forgets it. */
async function importAgain<T>(error: unknown): Promise<T> {
  const url = /\bhttps?:[^\s?]+/.exec(String(error))?.[0];
  if (!url) throw error;
  // Every caller asks for the same address until it fails, so that they all get one module.
  const attempts = (registry.attempts ??= {});
  const attempt = attempts[url] ?? 1;
  return import(/* @vite-ignore */ `${url}?retry=${attempt}`).catch(() => {
    attempts[url] = attempt + 1;
    throw error;
  }) as Promise<T>;
}

/** Runs an `import()` so that running it again after a failure really asks the network again. */
export async function importFresh<T>(load: () => Promise<T>): Promise<T> {
  const module = await withTimeout(load().catch(importAgain<T>), ANSWER_MS);
  if (!module) throw new Error('timeout');
  return module;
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
