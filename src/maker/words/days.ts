// The days of a list's rows.
import { WORD_RULES } from '../../core/lists/rules.js';
import { settleDates } from '../../core/lists/schedule.js';
import { tidy } from '../../core/lists/text.js';
import type { List, Row } from '../library/list.js';
import { optionsOf } from './reading.js';

export const hasDates = ({ rows }: List): boolean => rows.some(({ date }) => tidy(date));

/** Each row's, as `YYYY-MM-DD`, if it has a clear one. */
export const datesOf = (list: List): (string | undefined)[] =>
  settleDates(
    list.rows.map(({ date }) => tidy(date)),
    optionsOf(list, WORD_RULES).dateOrder,
  ).map(({ date }) => date);

/** With clear dates, since another list may write them in another order. */
const datedRows = (list: List): (Row & { date: string })[] =>
  datesOf(list).flatMap((date, place) => (date ? { ...list.rows[place], date } : []));

/** A revised schedule, or next season's, takes over from its first day to its last. The other days stay. */
export function continuedBy(running: List, next: List): List {
  const dates = datesOf(next).filter(Boolean).sort();
  const [first = '', last] = [dates.at(0), dates.at(-1)];
  const rows = datedRows(running);
  const earlier = rows.filter(({ date }) => date < first);
  const later = rows.filter(({ date }) => last && date > last);
  return earlier.length || later.length
    ? { ...next, rows: [...earlier, ...next.rows, ...later], source: undefined }
    : next;
}

/** The list's rows with more. One for a day that has a row takes its place. */
export function withMoreRows(list: List, more: readonly Row[]): { rows: Row[]; replaced: number } {
  const all = [...list.rows, ...more];
  const dates = datesOf({ ...list, rows: all });
  const newDays = new Set(dates.slice(list.rows.length).filter(Boolean));
  const rows = all.filter((_, place) => place >= list.rows.length || !newDays.has(dates[place]));
  return { rows, replaced: all.length - rows.length };
}
