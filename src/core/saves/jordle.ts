import { isDate } from '../calendar.js';
import { type Check, isCount, isFlag, isText, listOf, oneOf, optional, shaped } from '../checks.js';
import { MAX_GUESSES } from '../jordle/limits.js';
import type { SavedRound } from '../jordle/state.js';
import type { Result } from '../jordle/statistics.js';
import { earlier, type Format, later } from './record.js';

const isDay = optional((value) => typeof value === 'string' && isDate(value));
const isTries: Check = (value) =>
  typeof value === 'number' && isCount(value) && value >= 1 && value <= MAX_GUESSES;

export const jordleFormat: Format<Result, SavedRound> = {
  isResult: shaped({ at: isCount, won: isFlag, guesses: isTries, date: isDay, previous: isDay }),
  isSaved: shaped({
    at: isCount,
    id: isText,
    kind: oneOf('random', 'list', 'daily', 'archive'),
    answer: isText,
    guesses: listOf(isText),
    difficulty: optional(oneOf('normal', 'hard', 'ultra')),
    hints: isCount,
    revealed: optional(listOf(isCount)),
    over: optional(isFlag),
    seed: optional(isText),
    turn: optional(isCount),
    results: optional(listOf(shaped({ word: isText, won: isFlag, guesses: isTries }))),
  }),
  // A puzzle counts as it was first finished.
  mergeResults: earlier,
  mergeGames(a, b) {
    if (a.id !== b.id) return later(a, b);
    // Two copies of one game: the first to end, as for its result; or else the one that is further on.
    if (a.over) return b.over ? earlier(a, b) : a;
    const lead = a.guesses.length - b.guesses.length;
    return b.over || lead < 0 ? b : lead ? a : later(a, b);
  },
};
