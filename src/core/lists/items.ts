// An item of `words` is an entry, or a bare word.
import type { Entry } from './entry.js';
import { toEntry } from './to-entry.js';

export const fromItem = (item: string | Entry): Entry => (typeof item === 'string' ? { word: item } : item);

export function toItem(row: Entry): string | Entry {
  const entry = toEntry(row);
  return Object.keys(entry).length > 1 ? entry : entry.word;
}
