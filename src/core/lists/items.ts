// An item of `words` is an entry, or a bare word.
import type { Entry } from './entry.js';

export const fromItem = (item: string | Entry): Entry => (typeof item === 'string' ? { word: item } : item);

export const toItem = ({ word, clue, date }: Entry): string | Entry => (clue || date ? { word, clue, date } : word);
