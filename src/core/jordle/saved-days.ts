// What a daily game saves and resumes beyond the round in play.
import { type Part, timeAfter } from '../saves/record.js';
import type { Series } from './daily.js';
import type { Puzzle } from './puzzle.js';
import type { Action, Play, SavedContext, SavedRound } from './state.js';
import type { Result } from './statistics.js';

/** A date's result, if its game is not on this device: it was imported, or is too old to have been kept. */
export const recordedResult = (date: string, { record }: SavedContext): Result | undefined =>
  // Dailies with other words may share the series, and one of those may have the game.
  Object.values(record.games).some(({ id, over }) => id === date && over) ? undefined : record.results[date];

/** Notes that the player has gone to the archive or to practice, or has come back. */
export function saveOpenedDay(
  { round, today }: Play,
  { record, now }: SavedContext,
): Part<Result, SavedRound> {
  const { kind = 'daily', date = 'practice' } = round?.puzzle ?? {};
  const opened = kind === 'daily' ? '' : `${today} ${date}`;
  const { preferences } = record;
  return opened === (preferences?.opened ?? '')
    ? {}
    : { preferences: { at: timeAfter(preferences, now), opened } };
}

/** @param offer Gives the action that offers a puzzle's saved round, if it has one. */
export function restoreDay(
  series: Series,
  { round, today, dealt }: Play,
  context: SavedContext,
  offer: (puzzle?: Puzzle) => Action[],
): Action[] {
  // A reload leaves the player in the archive or at practice, until the next day.
  const [day, date] = context.record.preferences?.opened?.split(' ') ?? [];
  if (context.isOpening && dealt === 1 && !round?.rows.length && day === today)
    return [date === 'practice' ? { type: 'restart' } : { type: 'openDay', date }];
  const own = offer(round?.puzzle);
  if (!round?.puzzle.date) return own;
  const result = recordedResult(round.id, context);
  if (result) return [...own, { type: 'conclude', phase: result.won ? 'won' : 'lost' }];
  // The puzzle before today's may have been left unfinished at midnight.
  return [...own, ...offer(series.on(series.before(today) ?? today))];
}
