import { daysBetween } from '../../calendar.js';
import type { Days } from '../days.js';
import { isOver } from '../grid.js';
import type { Puzzle, WordSource } from '../puzzle.js';
import { restoreDay, saveOpenedDay } from '../saved-days.js';
import type { Mode, NewDay, Play } from '../state.js';

/** A daily game that was being played this recently is resumed even though its day is over. */
const GRACE_MS = 3_600_000;

/** A game in progress is left alone. One that ended after its day stays up until the player has been away. */
function onNewDay(play: Play, { today, wasAway }: NewDay): { latest: string; givesWay: boolean } {
  const { round, latest: before = play.today } = play;
  // More than a day back is no time zone, but a clock that was put right.
  const latest = daysBetween(today, before) === 1 ? before : today;
  const { kind, date = latest } = round?.puzzle ?? {};
  const isStale = latest !== before || (wasAway && kind === 'daily' && date !== latest && date !== today);
  const isBegun = round && !isOver(round) && (round.rows.length || (round.draft.length && !wasAway));
  return { latest, givesWay: isStale && !isBegun };
}

/**
 * One puzzle a date. Restart gives a practice word.
 * @param pinned A date that the page has put in today's place.
 * @param inRandomOrder Deals practice words.
 */
export function dailyMode(
  days: Days,
  pinned: string | undefined,
  inRandomOrder: (words: WordSource) => Mode,
): Mode {
  const { series, practiceWords } = days;
  const on = (date: string, today: string): Puzzle | undefined => {
    const puzzle = series.on(date);
    return puzzle && { ...puzzle, kind: date === today ? 'daily' : 'archive' };
  };
  return {
    calendar: {
      series,
      pinned,
      on,
      lastDue: series.before,
      turn(before, action, deal) {
        if (action.type === 'openDay') return deal(before, on(action.date, before.today), true);
        const { today } = action;
        // A pinned day stays, whatever the date and wherever the player went before.
        const { latest, givesWay } = pinned ? { latest: today, givesWay: false } : onNewDay(before, action);
        const play = { ...before, today, latest };
        if (givesWay) return deal(play, on(today, today), false);
        return today === before.today ? undefined : { state: play, events: [{ type: 'day' }] };
      },
      save: (play, context) => (pinned ? {} : saveOpenedDay(play, context)),
      restore: (play, context, offer) =>
        restoreDay(series, play, pinned ? { ...context, isOpening: false } : context, offer),
    },
    first: (today) => on(pinned ?? today, today),

    restart(last, today) {
      const date = pinned ?? today;
      const current = series.on(date)?.word;
      const entries = days.practiceOn(date).filter(({ word }) => word !== current);
      const pool = { ...practiceWords, entries: entries.length ? entries : [{ ...last, number: undefined }] };
      return { ...inRandomOrder(pool).restart(last, today), kind: 'practice' };
    },

    resume(action, play) {
      const { saved, now } = action;
      const { round, today, dealt } = play;
      if (round?.puzzle.kind === 'practice') {
        const puzzle = inRandomOrder(practiceWords).resume(action, play);
        return puzzle && { ...puzzle, kind: 'practice' };
      }
      // Begun before midnight and left a short while ago, so it still counts as that day's game.
      const isLive = !pinned && saved.kind === 'daily' && !saved.over && Math.abs(now - saved.at) < GRACE_MS;
      if (saved.id === round?.id) return isLive ? series.on(saved.id) : round.puzzle;
      const isUntouched = dealt === 1 && !round?.rows.length && !round?.hints;
      return isLive && isUntouched && saved.id === series.before(today) ? series.on(saved.id) : undefined;
    },
  };
}
