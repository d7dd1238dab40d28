import type { PuzzleCode } from '../core/codes/puzzle-set.js';
import { loadScript } from './scripts.js';

export type OfflineParts = typeof import('./offline-parts.js');

export const loadOfflineParts = (): Promise<OfflineParts> => loadScript('offline-parts');

/** On file:// an element cannot load other words or translations itself. Await this before giving it a puzzle. */
export async function prepareForDisk(puzzle: PuzzleCode): Promise<void> {
  if (location.protocol === 'file:') await (await loadOfflineParts()).lendExtras(puzzle);
}
