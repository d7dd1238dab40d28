import { dateNames } from './date-names.js';
import { toKey } from './text.js';
import type { DateOrder } from './types.js';

/** A date as `YYYY-MM-DD` in each order; `undefined` where the calendar has no such day. */
export type Readings = Readonly<Record<DateOrder, string | undefined>>;

const TIME = /(?:t|\b)\d{1,2}(?::\d\d|h\d\d|h\b| ?[ap]m\b).*$/;
const FILLERS = new Set('st nd rd th er o º ª the of de del le el den am at a as um feira'.split(' '));
const DAY = 86_400_000;

function toIso(yearText: string, month: number, day: number): string | undefined {
  const year = Number(yearText) + (yearText.length === 2 ? 2000 : 0);
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = year >= 1000 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

const certain = (date?: string): Readings => ({ 'day-first': date, 'month-first': date });

function readNamed(names: string[], numbers: string[]): Readings | undefined {
  const { months, weekdays } = dateNames();
  // "mar" is both March and a Tuesday, so the weekday is dropped only if a month is left.
  const month =
    months.get(names.join(' ')) || (weekdays.has(names[0]) && months.get(names.slice(1).join(' ')));
  const found = month || (names.length === 2 && weekdays.has(names[1]) && months.get(names[0]));
  const [day, year] = numbers[0].length === 4 ? [numbers[1], numbers[0]] : numbers;
  return found && day.length < 3 && /^(\d\d){1,2}$/.test(year)
    ? certain(toIso(year, found, +day))
    : undefined;
}

/** Reads text that spells a day, a month and a year. Anything else gives `undefined`. */
export function readDate(text: string): Readings | undefined {
  if (text.length > 80 || !/[\d٠-٩]/.test(text)) return undefined;
  const bare = toKey(text)
    .replace(/[٠-٩]/g, (digit) => `${digit.charCodeAt(0) - 0x660}`)
    .replace(TIME, '');
  const numbers = bare.match(/\d+/g) ?? [];
  const names = (bare.match(/\p{L}+/gu) ?? []).filter((name) => !FILLERS.has(name));
  if (numbers.length === 2 && names.length) return readNamed(names, [...numbers]);
  if (numbers.length !== 3 || /[+*×÷=]/.test(bare)) return undefined;
  if (!names.every((name) => /^[年月日]$/.test(name) || dateNames().weekdays.has(name))) return undefined;
  const [first, second, last] = numbers as string[];
  if (second.length > 2) return undefined;
  if (first.length === 4 && last.length < 3) return certain(toIso(first, +second, +last));
  // With hyphens and no long year, as in 27-03-26, the year may as well be first.
  if (first.length > 2 || !(last.length === 4 || (last.length === 2 && /\d[/.] ?\d/.test(bare))))
    return undefined;
  return { 'day-first': toIso(last, +second, +first), 'month-first': toIso(last, +first, +second) };
}

/** Also reads the bare numbers that are dates only where a date is expected: 20270326, or a spreadsheet's 46472. */
export function readExpectedDate(text: string): Readings | undefined {
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(text))
    return certain(new Date(Date.UTC(1899, 11, 30) + parseInt(text) * DAY).toISOString().slice(0, 10));
  return readDate(text.replace(/^(20\d\d)(\d\d)(\d\d)$/, '$1-$2-$3'));
}

/** Whether text is a day and a month, with or without a year. */
export const isDayAndMonth = (text: string): boolean => Boolean(readDate(text) ?? readDate(`${text} 2000`));
