// Dates are `YYYY-MM-DD` text and days are counted between dates, so no clock change can move a puzzle.

const DAY_MS = 86_400_000;

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text));
}

export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

const formats = new Map<string | undefined, Intl.DateTimeFormat>();

/** The calendar date at a moment, in an IANA zone or the player's own. */
export function dateAt(moment: number, timeZone?: string): string {
  // The player's zone can change while a page is open, so it is not cached.
  if (!timeZone)
    return new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  const [month, day, year] = format.format(moment).split('/');
  return `${year}-${month}-${day}`;
}

/** The moment when the date next turns. Found by halving, since a day need not be 24 hours nor start at 00:00. */
export function nextMidnight(moment: number, timeZone?: string): number {
  const today = dateAt(moment, timeZone);
  let [before, after] = [moment, moment + 2 * DAY_MS];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dateAt(middle, timeZone) > today) after = middle;
    else before = middle;
  }
  return after;
}
