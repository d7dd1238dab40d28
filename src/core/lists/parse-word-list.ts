import type { Entry } from './entry.js';
import { readList } from './read-list.js';
import type { ListOptions, ListProblem } from './types.js';

export interface ParsedList {
  readonly entries: Entry[];
  readonly problems: ListProblem[];
}

/**
 * Reads a word list as people save or type it. What cannot be used is left out, and explained in `problems`.
 * @throws RangeError if `options.lang` is not a language tag.
 */
export function parseWordList(
  textOrBytes: string | Uint8Array | ArrayBuffer,
  options?: ListOptions,
): ParsedList {
  const { entries, problems } = readList(textOrBytes, options);
  return {
    entries: entries.map(({ word, clue, date }) => ({ word, ...(clue && { clue }), ...(date && { date }) })),
    problems,
  };
}
