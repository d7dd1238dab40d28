import type { Entry } from '../lists/entry.js';
import { builtInSeries, ownSeries, pastEntries, type Series } from './daily.js';
import type { WordSource } from './puzzle.js';
import type { JordleSettings } from './settings.js';

/** The words of a daily game. */
export interface Days {
  readonly series: Series;
  /** What practice may draw from on a date. Nothing in it is still to come. */
  practiceOn(date: string): readonly Entry[];
  /** Every word that a saved practice game may have. */
  readonly practiceWords: WordSource;
}

type Settings = Partial<Pick<JordleSettings, 'startDate' | 'seed' | 'fallback'>>;

export const builtInDays = (source: WordSource, settings: Settings): Days => ({
  series: builtInSeries(source.builtIn ?? source.entries, settings),
  practiceOn: () => source.entries,
  practiceWords: source,
});

interface OwnSettings extends Settings {
  /** Names the list. */
  readonly origin?: string;
  /** The day of the first word that an embargo holds back. */
  readonly due?: string;
}

/** @param spare Built-in words, for the fallback and for practice before the list has past words. */
export function ownDays(
  source: WordSource,
  { startDate, seed, fallback, origin, due }: OwnSettings,
  spare?: WordSource,
): Days {
  const { entries } = source;
  const series = ownSeries(entries, {
    startDate,
    seed,
    fallback: fallback === 'built-in' ? spare?.builtIn : undefined,
  });
  return {
    series: {
      ...series,
      on(date) {
        // While a job is late, a fallback would give early readers another word than the rest.
        const puzzle = date === due ? undefined : series.on(date);
        return puzzle && { ...puzzle, origin };
      },
      after: (date) => series.after(date) ?? (due && due > date ? due : undefined),
    },
    practiceOn(date) {
      const past = pastEntries(entries, series.startDate, date);
      return past.length ? past : (spare?.entries ?? []);
    },
    practiceWords: { ...source, builtIn: spare?.entries },
  };
}
