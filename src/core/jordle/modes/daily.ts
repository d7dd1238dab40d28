import { createSeries, pastEntries } from '../daily.js';
import { isOver } from '../grid.js';
import { dealRandom, type Puzzle, type WordSource } from '../puzzle.js';
import { isUntouched } from '../round.js';
import type { JordleSettings } from '../settings.js';
import type { Calendar, Mode, NewDay, Play } from '../state.js';

/** A daily game that was being played this recently is resumed even though its day is over. */
const GRACE_MS = 3_600_000;

export type DailySettings = Partial<Pick<JordleSettings, 'date' | 'startDate' | 'seed' | 'fallback'>>;

/** A game in progress is left alone. One that ended after its day stays up until the player has been away. */
function givesWay({ round, today }: Play, action: NewDay): boolean {
  const { kind, date = today } = round?.puzzle ?? {};
  const isStale = action.today > today || (action.wasAway && kind === 'daily' && date < today);
  const isBegun = round && !isOver(round) && (round.rows.length || (round.draft.length && !action.wasAway));
  return isStale && !isBegun;
}

/**
 * One puzzle a date. Restart gives a practice word, picked by `chance`.
 * @param spare Built-in words, for an own list's fallback and for practice before it has past words.
 */
export function dailyMode(
  source: WordSource,
  { date: pinned, startDate, seed, fallback }: DailySettings,
  chance: string,
  spare?: WordSource,
): Mode & { readonly calendar: Calendar } {
  const series = createSeries(source, {
    startDate,
    seed,
    fallback: fallback === 'built-in' ? spare?.builtIn : undefined,
  });
  const on = (date: string, today: string): Puzzle | undefined => {
    const puzzle = series.on(date);
    return puzzle && { ...puzzle, kind: date === today ? 'daily' : 'archive' };
  };
  return {
    calendar: { series, pinned, on, givesWay: (play, action) => !pinned && givesWay(play, action) },
    first: (today) => on(pinned ?? today, today),

    restart(last, today) {
      const date = pinned ?? today;
      const past = source.builtIn ? source.entries : pastEntries(source.entries, series.startDate, date);
      const current = series.on(date)?.word;
      const entries = (past.length ? past : (spare?.entries ?? [])).filter(({ word }) => word !== current);
      const pool = { ...source, entries: entries.length ? entries : [last] };
      return { ...dealRandom(pool, undefined, last.seed ?? chance, last), kind: 'practice' };
    },

    resume({ saved, now }, play) {
      // Begun before midnight and left a short while ago, so it still counts as that day's game.
      const isLive = !pinned && saved.kind === 'daily' && !saved.over && now - saved.at < GRACE_MS;
      if (saved.id === play.round?.id) return isLive ? series.on(saved.id) : play.round.puzzle;
      const isLastDue = isUntouched(play) && saved.id === series.before(play.today);
      return isLive && isLastDue ? series.on(saved.id) : undefined;
    },
  };
}
