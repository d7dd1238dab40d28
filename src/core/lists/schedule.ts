import type { Values } from '../format-message.js';
import { type Readings, readExpectedDate } from './dates.js';
import type { ListProblemCode } from './problems.js';
import type { DateOrder } from './types.js';

/** A date as `YYYY-MM-DD`, or else what is wrong with it. */
export interface Settled {
  readonly date?: string;
  readonly fault?: ListProblemCode;
  readonly values?: Values;
}

/** Other years come from another calendar, such as Thailand's 2570, or from a slip. */
const YEARS = { min: 1900, max: 2199 };

/** The order that a date shows, when it exists in only one. */
function shownOrder(readings?: Readings): DateOrder | undefined {
  if (!readings || !readings['day-first'] === !readings['month-first']) return undefined;
  return readings['day-first'] ? 'day-first' : 'month-first';
}

/** Reads a column of dates as a whole, since one of them can show the order of day and month for all. */
export function settleDates(texts: readonly string[], given?: DateOrder): Settled[] {
  const column = texts.map(readExpectedDate);
  const shown = column.map(shownOrder).filter(Boolean);
  const lead = 2 * shown.filter((order) => order === 'day-first').length - shown.length;
  const order = given ?? (lead ? (lead > 0 ? 'day-first' : 'month-first') : shown[0]);
  const isSettled = given || Math.abs(lead) === shown.length;

  return column.map((readings): Settled => {
    if (!readings) return { fault: 'listBadDate' };
    const { 'day-first': dayFirst, 'month-first': monthFirst } = readings;
    const year = parseInt(dayFirst ?? monthFirst ?? '');
    if (!year) return { fault: 'listNoSuchDate' };
    if (year < YEARS.min || year > YEARS.max) return { fault: 'listFarDate', values: YEARS };
    const isAmbiguous = dayFirst && monthFirst && dayFirst !== monthFirst;
    if (isAmbiguous && !(order && isSettled)) return { fault: 'listUnclearDate' };
    const date = readings[order ?? 'day-first'];
    return date ? { date } : { fault: 'listDateOrder' };
  });
}
