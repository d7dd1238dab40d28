/** A `YYYY-MM-DD` date in a language's own words. The archive's months are Gregorian, so all dates are. */
export const formatDate = (
  date: string,
  lang: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string => new Date(date).toLocaleDateString(lang, { ...options, timeZone: 'UTC', calendar: 'gregory' });
