import { most, SAMPLE } from './columns.js';
import { readDate, readExpectedDate } from './dates.js';
import { DATE_ORDERS, type ReadOptions } from './types.js';

/** An earlier date is history, unless it stands in a run of days. */
const FIRST_YEAR = 2020;
const WEEK = 7 * 86_400_000;

/** Whether most dates come within a week of the one before. */
function isRun(texts: readonly string[]): boolean {
  const readings = texts.map((text) => readExpectedDate(text) ?? readDate(`${text} 2000`));
  return DATE_ORDERS.some((order) => {
    const times = readings.map((reading) => Date.parse(reading?.[order] ?? '')).filter(Number.isFinite);
    return most(times.sort((a, b) => a - b).slice(1), (time, index) => time - times[index] <= WEEK);
  });
}

/**
 * Whether a column of dates is plainly a schedule, or else holds clues, as in `Halloween - 31 October`.
 * @param hasClues The rows have a clue beside their date.
 */
export function findDateUse(
  cells: readonly string[],
  hasClues: boolean,
  { dates, rules }: ReadOptions,
): NonNullable<ReadOptions['dates']> {
  if (dates) return dates;
  const texts = cells.slice(0, SAMPLE).map((cell) => cell.trim());
  const isRecent = (text: string): boolean => {
    const readings = readExpectedDate(text);
    const date = readings?.['day-first'] ?? readings?.['month-first'];
    // A day that is not in the calendar is a slip in a schedule, which its author should hear of.
    return date ? parseInt(date) >= FIRST_YEAR : Boolean(readings) || hasClues;
  };
  return isRun(texts) || most(texts, isRecent) || (hasClues && !rules.hasDates) ? 'days' : 'clues';
}
