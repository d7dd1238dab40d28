import { type Readings, readExpectedDate } from './dates.js';
import { quote } from './text.js';
import type { DateOrder } from './types.js';

export type Settled = { date: string; fault?: undefined } | { date?: undefined; fault: string };

const ADVICE = 'write it as YYYY-MM-DD, such as 2027-03-26';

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

  return column.map((readings, index) => {
    const refuse = (why: string): Settled => ({
      fault: `${why.replace('#', () => quote(texts[index]))}; ${ADVICE}.`,
    });
    if (!readings) return refuse('# cannot be read as a date with a day, a month and a year');
    const { 'day-first': dayFirst, 'month-first': monthFirst } = readings;
    if (!dayFirst && !monthFirst) return refuse('The date # is not in the calendar');
    const isAmbiguous = dayFirst && monthFirst && dayFirst !== monthFirst;
    if (isAmbiguous && !(order && isSettled)) return refuse('Day and month cannot be told apart in #');
    const date = readings[order ?? 'day-first'];
    if (date) return { date };
    const [own, usual] = dayFirst ? ['day', 'month'] : ['month', 'day'];
    return refuse(`The date # has the ${own} first, but this list has the ${usual} first`);
  });
}
