// What an editor should know of a schedule before readers meet it.
import { addDays, daysBetween } from '../calendar.js';
import { type Alphabet, foldWord, toTiles } from '../language/alphabet.js';
import type { Entry } from '../lists/entry.js';
import { offensiveWords } from '../word-search/offensive.js';

export interface DayReview {
  /** The last earlier day with the same word. */
  readonly repeats?: string;
  /** The dictionary lacks it. Unset where there is none for it. */
  readonly isUnknown?: boolean;
  readonly isOffensive: boolean;
}

/** Days without a word, both ends included. */
export interface Gap {
  readonly from: string;
  readonly to: string;
}

export interface ScheduleReview {
  /** In the order of the dates. */
  readonly days: ReadonlyMap<string, DayReview>;
  /** Those that are not yet over. */
  readonly gaps: readonly Gap[];
  readonly first?: string;
  readonly last?: string;
  /** From today to the last word, both included. */
  readonly daysLeft: number;
}

/** By the number of tiles. */
export type Dictionaries = ReadonlyMap<number, ((word: string) => boolean) | undefined>;

const partsOf = (word: string): string[] => word.match(/[\p{L}\p{M}|]+/gu) ?? [];

/** The lengths of the dictionaries that `reviewSchedule` can use. */
export const lengthsToLookUp = (entries: readonly Entry[], alphabet: Alphabet): number[] => [
  ...new Set(entries.map(({ word }) => toTiles(word, alphabet).length)),
];

export function reviewSchedule(
  entries: readonly Entry[],
  today: string,
  alphabet: Alphabet,
  dictionaries: Dictionaries,
): ScheduleReview {
  const offensive = new Set(offensiveWords(alphabet));
  const dated = entries
    .flatMap(({ word, date }) => (date ? { word, date } : []))
    .sort((a, b) => daysBetween(b.date, a.date));
  const lastUsed = new Map<string, string>();
  const days = new Map<string, DayReview>();
  const gaps: Gap[] = [];
  for (const [place, { word, date }] of dated.entries()) {
    const folded = foldWord(word, alphabet);
    const parts = partsOf(word).map((part) => foldWord(part, alphabet));
    // No dictionary has phrases.
    const isWord = parts.length === 1 ? dictionaries.get(toTiles(word, alphabet).length) : undefined;
    days.set(date, {
      repeats: lastUsed.get(folded),
      isUnknown: isWord && !isWord(folded),
      isOffensive: [folded, ...parts].some((part) => offensive.has(part)),
    });
    lastUsed.set(folded, date);
    const after = place ? addDays(dated[place - 1].date, 1) : date;
    const from = after < today ? today : after;
    if (place && from < date) gaps.push({ from, to: addDays(date, -1) });
  }
  const last = dated.at(-1)?.date;
  const daysLeft = last ? Math.max(0, daysBetween(today, last) + 1) : 0;
  return { days, gaps, first: dated.at(0)?.date, last, daysLeft };
}
