// The stored format; docs/stored-formats.md describes it. What one release wrote, every later one must read.
import { type Check, isCount, isObject, isText, oneOf, optional, shaped } from '../checks.js';

export const VERSION = 1;
/** Saved games kept in a series: more than a year of dailies. Results are all kept. */
const MAX_GAMES = 400;

export interface Preferences {
  readonly theme?: 'auto' | 'light' | 'dark';
  readonly difficulty?: 'normal' | 'hard' | 'ultra';
  /** In a daily game: a date, a space, and what the player last opened on that date. */
  readonly opened?: string;
  /** In a daily game: the dates, with spaces between, on which the player came and there was no puzzle. */
  readonly excused?: string;
}

export interface Stamped {
  /** When it was written, in milliseconds since 1970. */
  readonly at: number;
}

type Named<T> = Record<string, T>;

/** Some of a series, or all of it. */
export interface Part<Result, Saved> {
  results?: Named<Result>;
  games?: Named<Saved>;
  preferences?: Preferences & Stamped;
}

/** Everything that is stored for one series. */
export interface SeriesRecord<Result, Saved> extends Part<Result, Saved> {
  readonly version: typeof VERSION;
  results: Named<Result>;
  games: Named<Saved>;
  /** Entries that failed their checks. They are not used, but are written back as they were. */
  unread?: Part<unknown, unknown>;
}

/** Of two with one name, gives the one to keep. A tie must give `a` itself, so that nothing is written again. */
type Merge<T> = (a: T, b: T, name: string) => T;

/** What differs between the games' records. */
export interface Format<Result, Saved> {
  readonly isResult: Check;
  readonly isSaved: Check;
  readonly mergeResults: Merge<Result>;
  readonly mergeGames: Merge<Saved>;
  /** The results that change because a game has. */
  readonly correct?: (game: Saved, results: Named<Result>) => Named<Result> | undefined;
}

export const createRecord = (): SeriesRecord<never, never> => ({ version: VERSION, results: {}, games: {} });

export const later = <T extends Stamped>(a: T, b: T): T => (b.at > a.at ? b : a);

/** A time for something that replaces `last`. It is the later of the two, even if the clock was put back. */
export const timeAfter = (last: Stamped | undefined, now: number): number =>
  Math.max(now, (last?.at ?? 0) + 1);

const isPreferences = shaped({
  at: isCount,
  theme: optional(oneOf('auto', 'light', 'dark')),
  difficulty: optional(oneOf('normal', 'hard', 'ultra')),
  opened: optional(isText),
});

/** Reads what can be read of stored text, or says why none of it can be trusted. */
export function parseRecord<R, S>(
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
  if (!shaped({ version: oneOf(VERSION), results: isObject, games: isObject })(data)) return 'damaged';
  // Once the entries that fail their checks are set aside, this is true.
  const record = data as SeriesRecord<R, S>;
  if (!isPreferences(record.preferences)) delete record.preferences;
  for (const section of ['results', 'games'] as const) {
    for (const [name, entry] of Object.entries(record[section])) {
      if ((section === 'games' ? format.isSaved : format.isResult)(entry)) continue;
      ((record.unread ??= {})[section] ??= {})[name] = entry;
      delete record[section][name];
    }
  }
  return record;
}

/** A record as text. The oldest games go, if there are too many. */
export function formatRecord<S extends Stamped>(record: SeriesRecord<unknown, S>): string {
  const { version, results, games, preferences, unread } = record;
  const latest = Object.entries(games).sort(([, a], [, b]) => a.at - b.at);
  return JSON.stringify({
    version,
    results: { ...unread?.results, ...results },
    games: { ...unread?.games, ...Object.fromEntries(latest.slice(-MAX_GAMES)) },
    preferences,
  });
}

/** Each choice comes from the later of the two that has made it. */
function mergePreferences<T extends Stamped>(a: T, b: T): T {
  const merged = b.at > a.at ? { ...a, ...b } : { ...a, ...b, ...a };
  return JSON.stringify(merged) === JSON.stringify(a) ? a : merged;
}

function newIn<T>(known: Named<T>, offered: Named<T> = {}, merge: Merge<T>): Named<T> {
  const news: Named<T> = {};
  for (const [name, entry] of Object.entries(offered)) {
    const old = known[name];
    const kept = old ? merge(old, entry, name) : entry;
    if (kept !== old) news[name] = kept;
  }
  return news;
}

/** What a part would add to a record or change in it; `undefined` if nothing. It takes time for the part only. */
export function findNews<R, S>(
  record: SeriesRecord<R, S>,
  part: Part<R, S>,
  format: Format<R, S>,
): Part<R, S> | undefined {
  const results = newIn(record.results, part.results, format.mergeResults);
  const games = newIn(record.games, part.games, format.mergeGames);
  for (const game of Object.values(games))
    Object.assign(results, format.correct?.(game, results) ?? format.correct?.(game, record.results));
  const [old, offered] = [record.preferences, part.preferences];
  const preferences = old && offered ? mergePreferences(old, offered) : (offered ?? old);
  const isEmpty = preferences === old && !Object.keys(results).length && !Object.keys(games).length;
  return isEmpty ? undefined : { results, games, ...(preferences !== old && { preferences }) };
}

/** Puts what `findNews` gave into a record, in place. */
export function addNews<R, S>(record: SeriesRecord<R, S>, news: Part<R, S> | undefined): void {
  Object.assign(record.results, news?.results);
  Object.assign(record.games, news?.games);
  if (news?.preferences) record.preferences = news.preferences;
}
