import type { CommonSettings } from '../core/settings.js';

/** False where there is certainly nothing of a game's to resume, so that it need not wait for a lazy file. */
export function mayHaveSaved(game: string, { storage, store }: CommonSettings): boolean {
  try {
    // There is no `noneStorage`, so that throws like storage that is refused.
    return (
      !!store ||
      Object.keys(globalThis[`${storage as 'local'}Storage`])
        .join()
        .includes(`${game}:`)
    );
  } catch {
    return false;
  }
}
