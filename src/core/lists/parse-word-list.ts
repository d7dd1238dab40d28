import { type GameName, gameOrDefault, GAMES } from '../games.js';
import type { Entry } from './entry.js';
import { readList } from './read-list.js';
import { toEntry } from './to-entry.js';
import type { ListGuess, ListLayout, ListProblem } from './types.js';

export interface ListOptions extends ListLayout {
  /** The words' language tag, which decides letter case. Default: `en`. */
  readonly lang?: string;
  /** The game that will play the list. By default, words must be playable, and are put in lower case. */
  readonly game?: GameName;
  /** The language's two-letter letters are one tile, and a `|` that keeps two letters apart is no separator. */
  readonly digraphs?: boolean;
}

export interface ParsedList {
  readonly entries: Entry[];
  readonly problems: ListProblem[];
  /** Absent if the list left nothing open. */
  readonly guesses?: ListGuess[];
}

/**
 * Reads a word list as people save or type it. What cannot be used is left out, and explained in `problems`.
 * @throws RangeError if `options.lang` is not a language tag.
 */
export function parseWordList(
  textOrBytes: string | Uint8Array | ArrayBuffer,
  options: ListOptions = {},
): ParsedList {
  const { rules } = GAMES[gameOrDefault(options.game)].list;
  const { entries, problems, guesses } = readList(textOrBytes, { ...options, rules });
  return { entries: entries.map(toEntry), problems, ...(guesses && { guesses }) };
}
