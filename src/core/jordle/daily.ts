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
  readonly before: (date: string) => string | undefined;
  readonly after: (date: string) => string | undefined;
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

/** A series with a puzzle on every day from its start, and perhaps on some before. */
const everyDay = (
  startDate: string,
  entryOn: (date: string, days: number) => Entry | undefined,
  isFallback = false,
): Series => ({
  startDate,
  on(date) {
    const days = daysBetween(startDate, date);
    const entry = entryOn(date, days);
    return (
      entry && {
        ...entry,
        kind: 'daily',
        date,
        number: days < 0 ? undefined : days + 1,
        isFallback,
      }
    );
  },
  before: (date) => (date > startDate ? addDays(date, -1) : undefined),
  after: (date) => (date < startDate ? startDate : addDays(date, 1)),
});

export function builtInSeries(
  frozen: readonly Entry[],
  { startDate = EPOCH, seed }: Omit<SeriesOptions, 'fallback'>,
): Series {
  const builtInOn = builtInByDate(frozen, seed);
  return everyDay(startDate, (date, days) => (days < 0 ? undefined : builtInOn(date)));
}

/** A schedule, or a list without dates that runs in order and wraps round. */
export function ownSeries(entries: readonly Entry[], options: SeriesOptions): Series {
  const schedule = new Map(entries.flatMap((entry) => (entry.date ? [[entry.date, entry] as const] : [])));
  const dates = [...schedule.keys()].sort();
  const startDate = options.startDate ?? dates[0] ?? EPOCH;
  const own = everyDay(startDate, (date, days) =>
    dates.length ? schedule.get(date) : days < 0 ? undefined : entries[days % entries.length],
  );
  if (options.fallback) {
    const fallback = everyDay(startDate, builtInByDate(options.fallback, options.seed), true);
    return { ...own, on: (date) => own.on(date) ?? fallback.on(date), after: (date) => addDays(date, 1) };
  }
  if (entries.length && !dates.length) return own;
  return {
    ...own,
    before: (date) => dates.findLast((other) => other < date),
    after: (date) => dates.find((other) => other > date),
  };
}

export const createSeries = (
  { entries, builtIn }: Pick<WordSource, 'entries' | 'builtIn'>,
  options: SeriesOptions = {},
): Series => (builtIn ? builtInSeries(builtIn, options) : ownSeries(entries, options));

/** The own words that a practice game may use on a date: never today's, and never one that is still to come. */
export function pastEntries(entries: readonly Entry[], startDate: string, today: string): Entry[] {
  const days = daysBetween(startDate, today);
  const isDated = entries.some(({ date }) => date);
  return entries.filter(({ date = today }, index) =>
    isDated ? date < today : index < days && index !== days % entries.length,
  );
}
