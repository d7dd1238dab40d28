import { addDays, daysBetween } from '../calendar.js';
import { seededRandom, shuffle } from '../random.js';
import type { Puzzle, WordSource } from './puzzle.js';
import type { Entry } from '../lists/entry.js';

/** The day of puzzle number 1, unless a series says otherwise. Built-in words are counted from it for ever. */
export const EPOCH = '2026-01-01';

export interface Series {
  readonly startDate: string;
  /** The puzzle for a date; `undefined` if it has none. */
  on(date: string): Puzzle | undefined;
  /** The nearest date before or after one that has a puzzle. */
  before(date: string): string | undefined;
  after(date: string): string | undefined;
}

export interface SeriesOptions {
  readonly startDate?: string;
  /** Gives built-in words another order. */
  readonly seed?: string;
  /** Built-in words for the dates that an own list lacks. */
  readonly fallback?: readonly Entry[];
}

/** Built-in words by date: one shuffle of the frozen list, so that none repeats until all are used. */
function builtInByDate(frozen: readonly Entry[], seed = ''): (date: string) => Entry {
  const order = shuffle(frozen, seededRandom(`daily:${seed}`));
  return (date) => order.at(daysBetween(EPOCH, date) % order.length) as Entry;
}

/** The daily puzzles of built-in words, of a schedule, or of an own list that runs in order and wraps round. */
export function createSeries(
  { entries, builtIn }: Pick<WordSource, 'entries' | 'builtIn'>,
  options: SeriesOptions = {},
): Series {
  const schedule = new Map(entries.flatMap((entry) => (entry.date ? [[entry.date, entry] as const] : [])));
  const dates = [...schedule.keys()].sort();
  const startDate = options.startDate ?? dates[0] ?? EPOCH;
  const frozen = builtIn ?? options.fallback;
  const builtInOn = frozen && builtInByDate(frozen, options.seed);
  const hasGaps = dates.length > 0 && !builtInOn;

  return {
    startDate,
    on(date) {
      const days = daysBetween(startDate, date);
      const own = dates.length
        ? schedule.get(date)
        : builtIn || days < 0
          ? undefined
          : entries[days % entries.length];
      const entry = own ?? (builtIn && days < 0 ? undefined : builtInOn?.(date));
      return (
        entry && {
          word: entry.word,
          clue: entry.clue,
          kind: 'daily',
          date,
          number: days < 0 ? undefined : days + 1,
          isFallback: !own && !builtIn,
        }
      );
    },
    before(date) {
      if (hasGaps) return dates.findLast((other) => other < date);
      return date > startDate ? addDays(date, -1) : undefined;
    },
    after(date) {
      if (hasGaps) return dates.find((other) => other > date);
      return date < startDate && !options.fallback ? startDate : addDays(date, 1);
    },
  };
}

/** The own words that a practice game may use on a date: never today's, and never one that is still to come. */
export function pastEntries(entries: readonly Entry[], startDate: string, today: string): Entry[] {
  const days = daysBetween(startDate, today);
  const isDated = entries.some(({ date }) => date);
  return entries.filter(({ date = today }, index) =>
    isDated ? date < today : index < days && index !== days % entries.length,
  );
}
