import { type GameName, gameOrDefault, GAMES } from '../games.js';
import type { Entry } from './entry.js';
import { readList } from './read-list.js';
import type { DateOrder, ListProblem } from './types.js';

export interface ListOptions {
  /** The words' language tag, which decides letter case. Default: `en`. */
  readonly lang?: string;
  /** The game that will play the list. By default, words must be playable, and are put in lower case. */
  readonly game?: GameName;
  /** How to read a date such as 03/04/2027. */
  readonly dateOrder?: DateOrder;
}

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
  options: ListOptions = {},
): ParsedList {
  const { lang, game, dateOrder } = options;
  const { rules } = GAMES[gameOrDefault(game)].list;
  const { entries, problems } = readList(textOrBytes, { rules, lang, dateOrder });
  return {
    entries: entries.map(({ word, clue, date }) => ({ word, ...(clue && { clue }), ...(date && { date }) })),
    problems,
  };
}
