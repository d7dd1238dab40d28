// The days of a list's rows.
import { WORD_RULES } from '../../core/lists/rules.js';
import { settleDates } from '../../core/lists/schedule.js';
import { tidy } from '../../core/lists/text.js';
import type { List } from '../library/list.js';
import { optionsOf } from '../words/reading.js';

export const hasDates = ({ rows }: List): boolean => rows.some(({ date }) => tidy(date));

/** Each row's, as `YYYY-MM-DD`, if it has a clear one. */
export const datesOf = (list: List): (string | undefined)[] =>
  settleDates(
    list.rows.map(({ date }) => tidy(date)),
    optionsOf(list, WORD_RULES).dateOrder,
  ).map(({ date }) => date);

/** Next season's schedule takes over on its first day. The days before it stay, since readers have an archive. */
export function continuedBy(running: List, next: List): List {
  const first = datesOf(next).filter(Boolean).sort().at(0) ?? '';
  const earlier = datesOf(running).flatMap((date, place) =>
    date && date < first ? { ...running.rows[place], date } : [],
  );
  return earlier.length ? { ...next, rows: [...earlier, ...next.rows], source: undefined } : next;
}
