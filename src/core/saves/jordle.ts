import { isDate } from '../calendar.js';
import { type Check, isCount, isFlag, isText, listOf, oneOf, optional, shaped } from '../checks.js';
import { progressOf } from '../jordle/round.js';
import type { SavedRound } from '../jordle/state.js';
import type { Result } from '../jordle/statistics.js';
import { furtherOn, LINEAGE_CHECKS, type Standing } from './further-on.js';
import { type Format, later } from './record.js';

/** Far more than any game allows, and few enough to draw as a chart. */
const MAX_STORED_GUESSES = 99;

const isDay = optional((value) => typeof value === 'string' && isDate(value));
const isTries: Check = (value) => isCount(value) && Number(value) >= 1 && Number(value) <= MAX_STORED_GUESSES;

function standingOf({ id, line = id, from = 0, results, guesses, over }: SavedRound): Standing {
  const progress = progressOf(results, guesses);
  // A single word that is over has its result, so nothing would be lost with it.
  return { line, total: from + progress, stake: over && !results ? 0 : progress };
}

/**
 * A finished game, with the guesses that it lacks of an unfinished copy that arrives after it. Without this, a daily that is won before
 * its saved guesses arrive would count as won in fewer. A dated slot's name ends with the tries allowed.
 */
function addGuesses(finished: SavedRound, other: SavedRound, slot: string): SavedRound {
  const { id, guesses } = finished;
  const room = slot.startsWith(`${id}:`) ? Number(slot.split(':')[2]) - guesses.length : 0;
  const lacking = other.guesses.filter((guess) => !guesses.includes(guess)).slice(0, room);
  return lacking.length ? { ...finished, guesses: [...lacking, ...guesses] } : finished;
}

export const jordleFormat: Format<Result, SavedRound> = {
  isResult: shaped({ at: isCount, won: isFlag, guesses: isTries, date: isDay, previous: isDay }),
  isSaved: shaped({
    ...LINEAGE_CHECKS,
    at: isCount,
    id: isText,
    kind: oneOf('random', 'list', 'daily', 'archive'),
    answer: isText,
    guesses: listOf(isText),
    spelling: optional(isText),
    difficulty: optional(oneOf('normal', 'hard', 'ultra')),
    hints: isCount,
    revealed: optional(listOf(isCount)),
    advice: optional(shaped({ count: optional(isCount), word: optional(isText) })),
    over: optional(isFlag),
    seed: optional(isText),
    turn: optional(isCount),
    milliseconds: optional(isCount),
    results: optional(listOf(shaped({ word: isText, won: isFlag, guesses: isTries }))),
  }),
  // A puzzle counts as it was first finished. Two with one time are the same ending, before and after `addGuesses`.
  mergeResults: (a, b) => ((a.at - b.at || b.guesses - a.guesses) > 0 ? b : a),
  mergeGames(a, b, slot) {
    if (a.id !== b.id) return furtherOn(a, b, standingOf);
    const lead = a.guesses.length - b.guesses.length;
    if (a.over && b.over) return (a.at - b.at || -lead) > 0 ? b : a;
    if (a.over || b.over) return a.over ? addGuesses(a, b, slot) : b;
    const ahead = lead || a.hints - b.hints;
    return ahead ? (ahead > 0 ? a : b) : later(a, b);
  },
  correct({ id, at, guesses }, results) {
    const result = results[id];
    return result?.at === at && result.guesses < guesses.length
      ? { [id]: { ...result, guesses: guesses.length } }
      : undefined;
  },
};
