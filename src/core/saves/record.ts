// The stored format; docs/stored-formats.md describes it. What one release wrote, every later one must read.
import { type Check, isCount, isObject, mapOf, oneOf, optional, shaped } from '../checks.js';

export const VERSION = 1;
/** Saved games kept in a series: more than a year of dailies. Results are all kept. */
const MAX_GAMES = 400;

export interface Preferences {
  readonly theme?: 'auto' | 'light' | 'dark';
  readonly difficulty?: 'normal' | 'hard' | 'ultra';
}

export interface Stamped {
  /** When it was written, in milliseconds since 1970. */
  readonly at: number;
}

/** Everything that is stored for one series. */
export interface SeriesRecord<Result, Saved extends Stamped> {
  readonly version: typeof VERSION;
  readonly results: Readonly<Record<string, Result>>;
  readonly games: Readonly<Record<string, Saved>>;
  readonly preferences?: Preferences & Stamped;
}

/** What differs between the two games' records. */
export interface Format<Result, Saved extends Stamped> {
  readonly isResult: Check;
  readonly isSaved: Check;
  /** Of two with the same key, gives the one to keep. */
  readonly mergeResults: (a: Result, b: Result) => Result;
  readonly mergeGames: (a: Saved, b: Saved) => Saved;
}

export const emptyRecord: SeriesRecord<never, never> = { version: VERSION, results: {}, games: {} };

// A tie goes to `a`, the stored one, so that two tabs never take turns to overwrite each other.
export const later = <T extends Stamped>(a: T, b: T): T => (b.at > a.at ? b : a);
export const earlier = <T extends Stamped>(a: T, b: T): T => (b.at < a.at ? b : a);

const isPreferences = shaped({
  at: isCount,
  theme: optional(oneOf('auto', 'light', 'dark')),
  difficulty: optional(oneOf('normal', 'hard', 'ultra')),
});

/** Reads stored text, or says why it cannot be trusted. */
export function parseRecord<R, S extends Stamped>(
  text: string,
  format: Format<R, S>,
): SeriesRecord<R, S> | 'damaged' | 'newer' {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (isObject(data) && typeof data.version === 'number' && data.version > VERSION) return 'newer';
  const isRecord = shaped({
    version: oneOf(VERSION),
    results: mapOf(format.isResult),
    games: mapOf(format.isSaved),
    preferences: optional(isPreferences),
  });
  return isRecord(data) ? (data as SeriesRecord<R, S>) : 'damaged';
}

function union<T>(
  a: Readonly<Record<string, T>>,
  b: Readonly<Record<string, T>>,
  merge: (a: T, b: T) => T,
): [string, T][] {
  const all = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b))
    all.set(key, all.has(key) ? merge(all.get(key) as T, value) : value);
  return [...all];
}

/** Joins two records of a series and loses nothing of either. Merging again changes nothing. */
export function mergeRecords<R, S extends Stamped>(
  a: SeriesRecord<R, S>,
  b: Partial<SeriesRecord<R, S>>,
  format: Format<R, S>,
): SeriesRecord<R, S> {
  const games = union(a.games, b.games ?? {}, format.mergeGames).sort(([, x], [, y]) => x.at - y.at);
  return {
    version: VERSION,
    results: Object.fromEntries(union(a.results, b.results ?? {}, format.mergeResults)),
    games: Object.fromEntries(games.slice(-MAX_GAMES)),
    preferences:
      a.preferences && b.preferences ? later(a.preferences, b.preferences) : (a.preferences ?? b.preferences),
  };
}
