// A month as a calendar draws it. A month is named by its first day, and weeks start on Monday.
import { addDays } from './calendar.js';

export const monthOf = (date: string): string => `${date.slice(0, 8)}01`;

export const daysOf = (month: string): string[] =>
  Array.from({ length: 31 }, (_, day) => addDays(month, day)).filter((date) => monthOf(date) === month);

/** The empty places before the first day. */
export const blanksBefore = (month: string): number => (new Date(month).getUTCDay() + 6) % 7;

/** A date for each column, to take the weekday's name from. */
export const weekdaysOf = (month: string): string[] =>
  Array.from({ length: 7 }, (_, day) => addDays(month, day - blanksBefore(month)));
