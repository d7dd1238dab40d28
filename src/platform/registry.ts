import type { WordList } from '../core/words/word-list.js';
import type { Messages } from '../i18n/messages.js';
import { BRAND } from './brand.js';

export interface WordRegistration {
  readonly lang: string;
  /** The words to draw from, at any lengths. Their order decides what dates and seeds give. */
  readonly answers: readonly string[];
  /** Further accepted guesses. */
  readonly guesses?: readonly string[];
  /** A two-letter letter, such as Welsh ll, counts as one, and `digraphs="auto"` makes it one tile. */
  readonly digraphs?: boolean;
}

interface Registry {
  /** What hosts registered, the latest first. */
  readonly registered: WordRegistration[];
  /** Word lists that are ready for use, so that all games share one dictionary. */
  readonly words: Map<string, WordList>;
  /** Messages by lower-case language tag. */
  readonly messages: Map<string, Partial<Messages>>;
  /** Connected elements, told when words or messages arrive. */
  readonly listeners: Set<() => void>;
  /** For each file that has failed to load, the number of the next attempt. */
  attempts?: Partial<Record<string, number>>;
  /** What the lazy files borrow from the first bundle. */
  loans?: object;
}

/** State for the whole page. It is global because bundles and lazy files each hold a copy of this module. */
export const registry: Registry = ((globalThis as { [BRAND]?: Registry })[BRAND] ??= {
  registered: [],
  words: new Map(),
  messages: new Map(),
  listeners: new Set(),
});

export const notifyElements = (): void => registry.listeners.forEach((listener) => listener());
