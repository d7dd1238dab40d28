// What a daily adds when an editor keeps its list: a word may be changed, or come late.
import { isText } from '../../checks.js';
import { type Part, timeAfter } from '../../saves/record.js';
import type { Puzzle } from '../puzzle.js';
import type { Mode, Play, SavedContext, SavedRound } from '../state.js';
import type { Result } from '../statistics.js';

/** A streak outlasts a month without puzzles. */
const MAX_EXCUSED = 31;

type SeriesRecord = SavedContext['record'];

/** The note and link of the day's new word would not fit the old one. */
function withWordOf(puzzle: Puzzle, saved?: SavedRound): Puzzle {
  const { kind, date, number, origin } = puzzle;
  const word = origin && saved?.origin === origin && isText(saved.word) && saved.word;
  return word && word !== puzzle.word ? { kind, date, number, origin, word } : puzzle;
}

/** A day's puzzle, with the word that this player finished, though the editor has changed it since. */
export const asFinished = (puzzle: Puzzle, { games }: SeriesRecord): Puzzle =>
  withWordOf(
    puzzle,
    Object.values(games).find(({ id, origin }) => id === puzzle.date && origin === puzzle.origin),
  );

const excusedIn = ({ preferences }: SeriesRecord): string[] =>
  `${preferences?.excused}`.match(/[\d-]{10}/g) ?? [];

/** Notes that a player with results came and found no puzzle. If one is added later, missing it ends no streak. */
export function excuseToday(
  { round, today }: Play,
  { record, now }: SavedContext,
): Part<Result, SavedRound> | undefined {
  if (round || !Object.keys(record.results).length) return undefined;
  const days = excusedIn(record);
  const excused = [...days, today].slice(-MAX_EXCUSED).join(' ');
  return days.includes(today)
    ? undefined
    : { preferences: { at: timeAfter(record.preferences, now), excused } };
}

export function withCorrections(mode: Mode): Mode {
  const { calendar } = mode;
  return {
    ...mode,
    resume(action, play) {
      const puzzle = mode.resume(action, play);
      return puzzle && withWordOf(puzzle, action.saved);
    },
    calendar: calendar && {
      ...calendar,
      restore: (play, context, offer) =>
        calendar.restore(play, context, (puzzle) => offer(puzzle && asFinished(puzzle, context.record))),
      lastDue(date, record) {
        const excused = excusedIn(record);
        let due = calendar.lastDue(date, record);
        while (due && excused.includes(due)) due = calendar.lastDue(due, record);
        return due;
      },
    },
  };
}
