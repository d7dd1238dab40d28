import { addDays, daysBetween } from '../../core/calendar.js';
import { formatDate } from '../../i18n/format-date.js';
import type { Entry } from '../../core/lists/entry.js';
import { language, t } from '../language/translate.js';

export const showDay = (date: string): string =>
  formatDate(date, language(), { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' });

/** When a daily list starts and runs out. One without dates counts from `startDate`. */
export function describeSchedule(entries: readonly Entry[], startDate: string, today: string): string {
  if (!entries.length) return '';
  const days = entries.map(({ date }, index) => date ?? addDays(startDate, index)).sort();
  const [first, last] = [days[0], days[days.length - 1]];
  const gaps = daysBetween(first, last) + 1 - days.length;
  const span = t('scheduleSpan', { first: showDay(first), last: showDay(last) });
  return [
    span,
    entries[0].date ? last < today && t('scheduleOver') : t('scheduleRepeats'),
    gaps > 0 && t('scheduleGaps', { count: gaps }),
  ]
    .filter(Boolean)
    .join(' ');
}
