// What a host keeps of a list. docs/stored-formats.md describes it.
import { addDays } from '../../core/calendar.js';
import { isText, oneOf, optional, shaped } from '../../core/checks.js';
import type { PuzzleCode } from '../../core/codes/puzzle-set.js';
import { DEFAULT_GAME, GAME_NAMES, type GameName } from '../../core/games.js';
import type { Entry } from '../../core/lists/entry.js';
import { toEntry } from '../../core/lists/to-entry.js';
import { hasWords, toCode } from '../games/puzzles.js';
import { isDaily, keyOf } from '../games/settings.js';
import { isList, type List } from '../library/list.js';
import type { Made } from '../made.js';
import { datesOf, hasDates } from '../words/days.js';

/** The setting that holds the day of a dated list's puzzle number 1, where that is not its first date. */
export const NUMBERED_FROM = 'numberedFrom';

/** The days of a list. To hold back the future, a host only has to compare dates. */
export interface Schedule {
  /** Each has a date. */
  readonly entries: readonly Entry[];
  /** The dates were counted for a daily list that has none. Once all have come it wraps round, without them. */
  readonly repeats: boolean;
  readonly startDate?: string;
}

export interface Kept {
  readonly version: 1;
  /** For the maker alone. */
  readonly list: List;
  /** The game to place, unless a page names another. */
  readonly game: GameName;
  /** The fields of a code that offers every game. Where there is a schedule, they have no words. */
  readonly code: object;
  readonly schedule?: Schedule;
}

const checkKept = shaped({
  version: oneOf(1),
  list: isList,
  schedule: optional(shaped({ startDate: optional(isText) })),
});

export const isKept = (value: unknown): value is Pick<Kept, 'list' | 'schedule'> => checkKept(value);

/** `undefined` if readers may have the whole list at once. */
export function scheduleOf({ list, checks }: Made): Schedule | undefined {
  if (hasDates(list)) {
    // A row that only the cards can play has its day too. One with no clear date has none, and is never given out.
    const dates = datesOf(list);
    const entries = checks.entriesFor('flashcards').flatMap((entry) => {
      const date = dates[entry.line - 1];
      return date ? toEntry({ ...entry, date }) : [];
    });
    const first = entries.map(({ date }) => date).sort()[0];
    return { entries, repeats: false, startDate: list.settings[NUMBERED_FROM] || first };
  }
  const playable = checks.entriesFor(DEFAULT_GAME);
  const startDate = list.settings[keyOf(DEFAULT_GAME, 'startDate')];
  if (!hasWords(list) || !startDate || !isDaily(list, DEFAULT_GAME, playable)) return undefined;
  const entries = playable.map((entry, day) => toEntry({ ...entry, date: addDays(startDate, day) }));
  return { entries, repeats: true, startDate };
}

export function toKept(made: Made, game: GameName): Kept {
  const { list, checks } = made;
  const schedule = scheduleOf(made);
  const whole: Partial<PuzzleCode> = toCode(list, checks, GAME_NAMES) ?? {};
  const code = schedule && {
    ...whole,
    words: undefined,
    games: whole.games?.map((own) =>
      own.game === DEFAULT_GAME ? { ...own, date: undefined, startDate: schedule.startDate } : own,
    ),
  };
  return { version: 1, list, game, code: code ?? whole, schedule };
}
